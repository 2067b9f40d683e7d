// [offset_iterator.construct] It stands at base + offset, and a copy moves on its own.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/construct.inc"
