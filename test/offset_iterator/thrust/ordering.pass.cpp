// [offset_iterator.compare] <, >, <= and >= order the positions, not the bases or the offsets.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/ordering.inc"
