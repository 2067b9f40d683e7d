// [offset_iterator.indirect] An indirect offset may read as any integer type, be volatile, or be a proxy.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// MODES: host

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/indirect_kinds.inc"
