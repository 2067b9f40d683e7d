// [offset_iterator.move] it += n goes n elements forward, for n of either sign.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/add_assign.inc"
