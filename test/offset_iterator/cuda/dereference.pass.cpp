// [offset_iterator.access] [offset_iterator.constexpr] *it is the element at base + offset.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/dereference.inc"
