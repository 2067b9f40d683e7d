// [offset_iterator.move] [offset_iterator.constexpr] it += n goes n elements forward, for n of either sign.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/add_assign.inc"
