// Generated from the table of iterators; do not edit.
// [iterator.algorithms] Thrust sorts and searches through thrust::reverse_iterator.
// REQUIRES: cccl-1.2
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_sorting<ThrustReverse<test::Pointer>, test::ThrustAlgorithms>();
  return 0;
}
