// [offset_iterator.access] *it is the element at base + offset.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/dereference.inc"
