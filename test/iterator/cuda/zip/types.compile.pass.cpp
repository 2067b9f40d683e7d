// Generated from the table of iterators; do not edit.
// [iterator.types] cuda::zip_iterator and its operations have the types of a random-access iterator.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

using Range = CudaZip<test::Pointer>;

#include "../../common/operation_types.inc"
#include "../../common/readable_types.inc"
