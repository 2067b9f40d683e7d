// Generated from the table of iterators; do not edit.
// [iterator.types] cuda::discard_iterator and its operations have the types of a random-access iterator.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

using Range = CudaDiscard<>;

#include "../../common/operation_types.inc"
