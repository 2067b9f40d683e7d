// [offset_iterator.integer] With an integer offset, moving neither moves nor reads the base.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/integer_offset.inc"
