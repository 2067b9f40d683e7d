// Generated from the table of iterators; do not edit.
// [iterator.algorithms] The standard library sorts and searches through thrust::permutation_iterator.
// REQUIRES: cccl-1.2
// MODES: host

#include "iterators/standard_algorithms.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_sorting<ThrustPermutation<test::Pointer>, test::StandardAlgorithms>();
  return 0;
}
