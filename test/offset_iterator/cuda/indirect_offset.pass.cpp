// [offset_iterator.indirect] [offset_iterator.constexpr] Moving changes the base, and neither reads nor advances an indirect offset.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/indirect_offset.inc"
