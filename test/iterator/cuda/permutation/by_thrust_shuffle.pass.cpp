// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::permutation_iterator keeps the laws with indices from thrust::shuffle_iterator.
// REQUIRES: cccl-3.1
// MODES: host, device

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/shuffle/range.inc"

int main(int, char**)
{
  test::check_laws<CudaPermutationBy<ThrustShuffle<>>>();
  return 0;
}
