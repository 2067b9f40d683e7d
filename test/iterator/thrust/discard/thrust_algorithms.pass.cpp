// Generated from the table of iterators; do not edit.
// [iterator.algorithms] Thrust runs its algorithms through thrust::discard_iterator.
// REQUIRES: cccl-1.4
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_writing<ThrustDiscard<>, test::ThrustAlgorithms>();
  return 0;
}
