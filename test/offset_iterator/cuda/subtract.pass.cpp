// [offset_iterator.move] [offset_iterator.constexpr] it - n stands n elements further back, and leaves it alone.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/subtract.inc"
