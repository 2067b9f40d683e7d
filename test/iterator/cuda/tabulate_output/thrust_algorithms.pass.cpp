// Generated from the table of iterators; do not edit.
// [iterator.algorithms] Thrust runs its algorithms through cuda::tabulate_output_iterator.
// REQUIRES: cccl-3.1
// MODES: host

#include "iterators/cuda.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_writing<CudaTabulateOutput<test::Watched>, test::ThrustAlgorithms>();
  return 0;
}
