// Generated from the table of iterators; do not edit.
// [iterator.exceptions] cuda::zip_transform_iterator is not noexcept where its base may throw.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

using Range = CudaZipTransform<test::Wrapped<test::MayThrow>>;

#include "../../common/throwing_base.inc"
