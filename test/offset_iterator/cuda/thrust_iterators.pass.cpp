// [offset_iterator.access] [offset_iterator.indirect] Thrust's counting and transform iterators serve as base and offset.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// MODES: host

#include "offset_iterator/thrust_library.h"
#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/thrust_iterators.inc"
