// [offset_iterator.move] -- goes one element back, and the postfix form returns the old position.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/decrement.inc"
