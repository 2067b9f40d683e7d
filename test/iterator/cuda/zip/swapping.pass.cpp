// Generated from the table of iterators; do not edit.
// [iterator.swap] iter_move and iter_swap reach the elements of cuda::zip_iterator.
// REQUIRES: cccl-3.2
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

using Range = CudaZip<test::Pointer>;

#include "../../common/swapping.inc"
