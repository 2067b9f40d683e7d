// Generated from the table of iterators; do not edit.
// [iterator.swap] iter_move and iter_swap reach the elements of cuda::transform_input_output_iterator.
// REQUIRES: cccl-3.2
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

using Range = CudaTransformInputOutput<test::Pointer>;

#include "../../common/swapping.inc"
