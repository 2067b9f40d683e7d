// Generated from the table of iterators; do not edit.
// [iterator.algorithms] Thrust sorts and searches through thrust::offset_iterator.
// REQUIRES: cccl-3.0
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_sorting<ThrustOffset<test::Pointer>, test::ThrustAlgorithms>();
  return 0;
}
