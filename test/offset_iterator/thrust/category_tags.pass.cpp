// [offset_iterator.types] The base may have any tag that means random access.
// REQUIRES: cccl-3.0
// MODES: host

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/category_tags.inc"
