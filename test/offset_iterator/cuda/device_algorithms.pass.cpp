// [offset_iterator.algorithms] [offset_iterator.indirect] [offset_iterator.integer] Thrust and CUB work through it, with an offset that an earlier kernel wrote.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// WHOLE_PROGRAM:

#include <cub/device/device_reduce.cuh>
#include <thrust/copy.h>
#include <thrust/device_ptr.h>
#include <thrust/iterator/counting_iterator.h>

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/device_algorithms.inc"
