// [offset_iterator.range] Every value of the offset type works: negative, narrow, unsigned and beyond 2^32.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/offset_range.inc"
