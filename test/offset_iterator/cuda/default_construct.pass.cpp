// [offset_iterator.construct] [offset_iterator.constexpr] Value-initialised iterators are equal, and can be assigned to.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/default_construct.inc"
