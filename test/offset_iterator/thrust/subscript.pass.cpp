// [offset_iterator.access] it[n] is *(it + n), for n of either sign.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/subscript.inc"
