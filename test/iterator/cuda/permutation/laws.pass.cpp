// Generated from the table of iterators; do not edit.
// [iterator.laws] Over seeded sequences of operations, cuda::permutation_iterator behaves as an index into its model.
// REQUIRES: cccl-3.1
// BUILDS: assertions

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaPermutation<test::Pointer>>();
  return 0;
}
