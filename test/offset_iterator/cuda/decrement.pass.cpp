// [offset_iterator.move] [offset_iterator.constexpr] -- goes one element back, and the postfix form returns the old position.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/decrement.inc"
