// Generated from the table of iterators; do not edit.
// [iterator.algorithms] The standard library sorts and searches through cuda::permutation_iterator.
// REQUIRES: cccl-3.1
// MODES: host

#include "iterators/cuda.h"
#include "iterators/standard_algorithms.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_sorting<CudaPermutation<test::Pointer>, test::StandardAlgorithms>();
  return 0;
}
