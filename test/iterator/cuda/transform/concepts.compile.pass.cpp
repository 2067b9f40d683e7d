// Generated from the table of iterators; do not edit.
// [iterator.concepts] cuda::transform_iterator models the concepts of its kind.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

using Range = CudaTransform<test::Pointer>;

static_assert(cuda::std::random_access_iterator<test::IteratorOf<Range>>);
