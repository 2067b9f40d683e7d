// [offset_iterator.difference] [offset_iterator.constexpr] a - b is the distance between the positions, positive when a is further on.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/difference.inc"
