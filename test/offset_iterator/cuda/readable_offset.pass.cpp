// [offset_iterator.indirect] [offset_iterator.constexpr] An indirect offset need not be an iterator.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/readable_offset.inc"
