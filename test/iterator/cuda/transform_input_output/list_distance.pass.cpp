// Generated from the table of iterators; do not edit.
// [iterator.algorithms] The distance between two of cuda::transform_input_output_iterator over a list can be counted.
// REQUIRES: cccl-3.2
// MODES: host

#include "iterators/cuda.h"
#include "iterators/standard_algorithms.h"
#include "test_macros.h"

#include "range.inc"

#include "../../common/list_distance.inc"

int main(int, char**)
{
  check_distance<CudaTransformInputOutput<Listed>>();
  return 0;
}
