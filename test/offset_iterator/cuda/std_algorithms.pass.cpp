// [offset_iterator.algorithms] The standard library sorts, copies, sums and searches through it.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// MODES: host
// BUILDS: assertions

#include "offset_iterator/host_library.h"
#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/std_algorithms.inc"
