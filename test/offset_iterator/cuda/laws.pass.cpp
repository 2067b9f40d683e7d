// [offset_iterator.laws] Over seeded sequences of moves, two iterators behave as two plain indices.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

#include "../common/laws.inc"
