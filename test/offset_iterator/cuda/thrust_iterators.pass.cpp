// [offset_iterator.access] [offset_iterator.indirect] Thrust's counting and transform iterators serve as base and offset.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// MODES: host

#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/thrust_iterators.inc"
