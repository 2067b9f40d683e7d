// [offset_iterator.types] Its value, reference and difference types are the base's.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/types.inc"
