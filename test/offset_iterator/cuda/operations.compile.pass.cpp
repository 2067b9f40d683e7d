// [offset_iterator.access] [offset_iterator.move] [offset_iterator.compare] Every operation folds rightly in each configuration.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// MODES: device
// BUILDS: assertions
// FOLDS:
// CONFIGURATIONS:

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "operations.inc"

#include "../common/operations.folded.inc"
