// [offset_iterator.algorithms] Generic code sorts, copies, sums and searches through it.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/algorithms.inc"
