// Generated from the table of iterators; do not edit.
// [iterator.laws] cuda::zip_transform_iterator takes steps beyond 32 bits, over a base whose reference is a proxy.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaZipTransform<test::Far>>("", test::Far::length);
  return 0;
}
