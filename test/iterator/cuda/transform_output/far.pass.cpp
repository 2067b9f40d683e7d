// Generated from the table of iterators; do not edit.
// [iterator.laws] cuda::transform_output_iterator takes steps beyond 32 bits, over a base whose reference is a proxy.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaTransformOutput<test::Far>>("", test::Far::length);
  return 0;
}
