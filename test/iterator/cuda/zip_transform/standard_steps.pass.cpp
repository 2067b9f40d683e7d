// Generated from the table of iterators; do not edit.
// [iterator.algorithms] std::advance, next, prev and distance take cuda::zip_transform_iterator both ways.
// REQUIRES: cccl-3.3
// MODES: host
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "iterators/standard_algorithms.h"
#include "test_macros.h"

#include "range.inc"

using Range = CudaZipTransform<test::Pointer>;

#include "../../common/standard_steps.inc"
