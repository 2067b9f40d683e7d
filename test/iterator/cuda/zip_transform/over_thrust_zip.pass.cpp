// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::zip_transform_iterator keeps the laws over thrust::zip_iterator.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/zip/range.inc"

int main(int, char**)
{
  test::check_laws<CudaZipTransform<ThrustZip<test::Pointer>>>();
  return 0;
}
