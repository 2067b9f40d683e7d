// [offset_iterator.indirect] An indirect offset need not be an iterator.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/readable_offset.inc"
