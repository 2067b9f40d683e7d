// [offset_iterator.difference] a - b is the distance between the positions, positive when a is further on.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/difference.inc"
