// [offset_iterator.const] Only a const base makes the elements const.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/const_iterator.inc"
