// [offset_iterator.move] it - n stands n elements further back, and leaves it alone.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/subtract.inc"
