// Generated from the table of iterators; do not edit.
// [iterator.algorithms] Thrust runs its algorithms through thrust::strided_iterator.
// REQUIRES: cccl-3.1
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_reading<ThrustStrided<test::Pointer>, test::ThrustAlgorithms>();
  test::check_writing<ThrustStrided<test::Pointer>, test::ThrustAlgorithms>();
  test::check_reversing<ThrustStrided<test::Pointer>, test::ThrustAlgorithms>();
  return 0;
}
