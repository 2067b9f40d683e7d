// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::transform_output_iterator keeps the laws over thrust::zip_iterator.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/zip/range.inc"

int main(int, char**)
{
  test::check_laws<CudaTransformOutput<ThrustZip<test::Pointer>>>();
  return 0;
}
