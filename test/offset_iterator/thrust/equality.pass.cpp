// [offset_iterator.compare] Iterators at one position are equal, however it is split into base and offset.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/equality.inc"
