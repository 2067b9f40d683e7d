// [offset_iterator.indirect] [offset_iterator.constexpr] An indirect offset is read anew at each access, comparison and difference.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/indirect_reread.inc"
