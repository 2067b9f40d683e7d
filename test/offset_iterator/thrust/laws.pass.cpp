// [offset_iterator.laws] Over seeded sequences of moves, two iterators behave as two plain indices.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

#include "../common/laws.inc"
