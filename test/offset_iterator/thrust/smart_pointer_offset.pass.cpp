// [offset_iterator.indirect] A smart pointer serves as the offset, and each copy of it is released.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/smart_pointer_offset.inc"
