// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::permutation_iterator keeps the laws over cuda::counting_iterator.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"
#include "../../cuda/counting/range.inc"

int main(int, char**)
{
  test::check_laws<CudaPermutation<CudaCounting<>>>();
  return 0;
}
