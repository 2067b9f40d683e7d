// Generated from the table of iterators; do not edit.
// [iterator.algorithms] Thrust runs its algorithms through thrust::transform_iterator.
// REQUIRES: cccl-1.1
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_reading<ThrustTransform<test::Pointer, test::Watched>, test::ThrustAlgorithms>();
  return 0;
}
