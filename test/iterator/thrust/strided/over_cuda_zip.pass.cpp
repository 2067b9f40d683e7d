// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::strided_iterator keeps the laws over cuda::zip_iterator.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../cuda/zip/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustStrided<CudaZip<test::Pointer>>>();
  return 0;
}
