// [offset_iterator.compare] [offset_iterator.constexpr] <, >, <= and >= order the positions, not the bases or the offsets.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/ordering.inc"
