// [offset_iterator.construct] Value-initialised iterators are equal, and can be assigned to.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/default_construct.inc"
