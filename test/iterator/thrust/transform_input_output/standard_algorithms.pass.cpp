// Generated from the table of iterators; do not edit.
// [iterator.algorithms] The standard library runs its algorithms through thrust::transform_input_output_iterator.
// REQUIRES: cccl-1.10
// MODES: host

#include "iterators/standard_algorithms.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_reading<ThrustTransformInputOutput<test::Pointer, test::Watched>, test::StandardAlgorithms>();
  test::check_writing<ThrustTransformInputOutput<test::Pointer, test::Watched>, test::StandardAlgorithms>();
  return 0;
}
