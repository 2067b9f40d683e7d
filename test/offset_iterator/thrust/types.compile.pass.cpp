// [offset_iterator.types] Its value, reference and difference types are the base's.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/types.inc"
