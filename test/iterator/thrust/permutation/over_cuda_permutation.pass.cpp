// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::permutation_iterator keeps the laws over cuda::permutation_iterator.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../cuda/permutation/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustPermutation<CudaPermutation<test::Pointer>>>();
  return 0;
}
