// Generated from the table of iterators; do not edit.
// [iterator.concepts] cuda::tabulate_output_iterator models the concepts of its kind.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

using Range = CudaTabulateOutput<>;

static_assert(cuda::std::output_iterator<test::IteratorOf<Range>, Range::Value>);
