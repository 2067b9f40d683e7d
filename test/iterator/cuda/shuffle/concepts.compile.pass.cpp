// Generated from the table of iterators; do not edit.
// [iterator.concepts] cuda::shuffle_iterator models the concepts of its kind.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

using Range = CudaShuffle<>;

static_assert(cuda::std::random_access_iterator<test::IteratorOf<Range>>);
