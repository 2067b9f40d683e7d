// Generated from the table of iterators; do not edit.
// [iterator.concepts] cuda::transform_input_output_iterator models the concepts of its kind.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

using Range = CudaTransformInputOutput<test::Pointer>;

static_assert(cuda::std::random_access_iterator<test::IteratorOf<Range>>);
static_assert(cuda::std::output_iterator<test::IteratorOf<Range>, Range::Value>);
