// Generated from the table of iterators; do not edit.
// [iterator.noexcept] The operations of cuda::counting_iterator are noexcept where its parts cannot throw.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

using Range = CudaCounting<>;

#include "../../common/nothrow_in_place.inc"
#include "../../common/nothrow_comparisons.inc"
#include "../../common/nothrow_sums.inc"
