// [offset_iterator.indirect] An indirect offset is read anew at each access, comparison and difference.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/indirect_reread.inc"
