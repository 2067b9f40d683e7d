// Generated from the table of iterators; do not edit.
// [iterator.algorithms] The standard library runs its algorithms through thrust::reverse_iterator.
// REQUIRES: cccl-1.2
// MODES: host

#include "iterators/standard_algorithms.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_reading<ThrustReverse<test::Pointer>, test::StandardAlgorithms>();
  test::check_writing<ThrustReverse<test::Pointer>, test::StandardAlgorithms>();
  test::check_reversing<ThrustReverse<test::Pointer>, test::StandardAlgorithms>();
  return 0;
}
