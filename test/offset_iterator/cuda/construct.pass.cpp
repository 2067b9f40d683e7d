// [offset_iterator.construct] [offset_iterator.constexpr] It stands at base + offset, and a copy moves on its own.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/construct.inc"
