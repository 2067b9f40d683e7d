// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::permutation_iterator keeps the laws over cuda::permutation_iterator.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaPermutation<CudaPermutation<test::Pointer>>>();
  return 0;
}
