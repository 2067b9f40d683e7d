// [offset_iterator.indirect] A std::shared_ptr serves as the offset, and keeps it alive.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// MODES: host
// BUILDS: assertions

#include "offset_iterator/host_library.h"
#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/shared_ptr_offset.inc"
