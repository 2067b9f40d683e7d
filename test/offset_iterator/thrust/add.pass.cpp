// [offset_iterator.move] it + n and n + it stand n elements further on, and leave it alone.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/add.inc"
