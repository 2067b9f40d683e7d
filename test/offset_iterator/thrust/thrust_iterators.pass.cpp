// [offset_iterator.access] [offset_iterator.indirect] Thrust's counting and transform iterators serve as base and offset.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/thrust_iterators.inc"
