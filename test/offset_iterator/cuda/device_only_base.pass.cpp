// [offset_iterator.integer] The base may be one that only device code can move or read.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// MODES: device, nvrtc

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/device_only_base.inc"
