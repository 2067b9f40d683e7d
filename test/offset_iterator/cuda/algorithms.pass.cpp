// [offset_iterator.algorithms] [offset_iterator.constexpr] Generic code sorts, copies, sums and searches through it.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/algorithms.inc"
