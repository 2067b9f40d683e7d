// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::permutation_iterator keeps the laws with indices from thrust::permutation_iterator.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/permutation/range.inc"

int main(int, char**)
{
  test::check_laws<CudaPermutationBy<ThrustPermutation<test::Pointer>>>();
  return 0;
}
