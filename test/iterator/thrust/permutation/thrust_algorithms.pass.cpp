// Generated from the table of iterators; do not edit.
// [iterator.algorithms] Thrust runs its algorithms through thrust::permutation_iterator.
// REQUIRES: cccl-1.2
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_reading<ThrustPermutation<test::Pointer>, test::ThrustAlgorithms>();
  test::check_writing<ThrustPermutation<test::Pointer>, test::ThrustAlgorithms>();
  test::check_reversing<ThrustPermutation<test::Pointer>, test::ThrustAlgorithms>();
  return 0;
}
