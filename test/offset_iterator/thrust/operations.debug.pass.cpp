// [offset_iterator.access] [offset_iterator.move] [offset_iterator.compare] Every operation is right under -G.
// REQUIRES: cccl-3.0
// MODES: nvrtc
// BUILDS: debug

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "operations.inc"

#include "../common/operations.run.inc"
