// Generated from the table of iterators; do not edit.
// [iterator.algorithms] libcu++ runs its algorithms through thrust::transform_input_output_iterator.
// REQUIRES: cccl-3.2

#include "iterators/libcudacxx_algorithms.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_reading<ThrustTransformInputOutput<test::Pointer, test::Watched>, test::LibcudacxxAlgorithms>();
  test::check_writing<ThrustTransformInputOutput<test::Pointer, test::Watched>, test::LibcudacxxAlgorithms>();
  return 0;
}
