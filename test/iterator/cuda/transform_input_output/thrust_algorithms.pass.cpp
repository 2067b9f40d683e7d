// Generated from the table of iterators; do not edit.
// [iterator.algorithms] Thrust runs its algorithms through cuda::transform_input_output_iterator.
// REQUIRES: cccl-3.2
// MODES: host

#include "iterators/cuda.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_reading<CudaTransformInputOutput<test::Pointer, test::Watched>, test::ThrustAlgorithms>();
  test::check_writing<CudaTransformInputOutput<test::Pointer, test::Watched>, test::ThrustAlgorithms>();
  test::check_reversing<CudaTransformInputOutput<test::Pointer, test::Watched>, test::ThrustAlgorithms>();
  return 0;
}
