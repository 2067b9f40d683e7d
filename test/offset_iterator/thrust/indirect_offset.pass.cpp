// [offset_iterator.indirect] Moving changes the base, and neither reads nor advances an indirect offset.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/indirect_offset.inc"
