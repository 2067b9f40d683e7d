// [offset_iterator.range] [offset_iterator.constexpr] Every value of the offset type works: negative, narrow, unsigned and beyond 2^32.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/offset_range.inc"
