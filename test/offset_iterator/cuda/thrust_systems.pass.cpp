// [offset_iterator.algorithms] It works on a base of each of Thrust's systems and category tags, and keeps its system.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// MODES: host

#include "offset_iterator/thrust_library.h"
#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/thrust_systems.inc"
