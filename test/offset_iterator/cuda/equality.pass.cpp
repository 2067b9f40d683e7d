// [offset_iterator.compare] [offset_iterator.constexpr] Iterators at one position are equal, however it is split into base and offset.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/equality.inc"
