// [offset_iterator.integer] [offset_iterator.constexpr] With an integer offset, moving neither moves nor reads the base.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/integer_offset.inc"
