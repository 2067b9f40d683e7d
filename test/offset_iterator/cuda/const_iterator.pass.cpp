// [offset_iterator.const] [offset_iterator.constexpr] Only a const base makes the elements const.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/const_iterator.inc"
