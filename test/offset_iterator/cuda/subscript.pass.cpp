// [offset_iterator.access] [offset_iterator.constexpr] it[n] is *(it + n), for n of either sign.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/subscript.inc"
