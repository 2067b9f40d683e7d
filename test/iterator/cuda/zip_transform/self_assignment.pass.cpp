// Generated from the table of iterators; do not edit.
// [iterator.functors] cuda::zip_transform_iterator keeps its functor when it is assigned to itself.
// REQUIRES: cccl-3.2
// MODES: host

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

using Range = CudaZipTransform<test::Pointer, test::Watched>;

#include "../../common/self_assignment.inc"
