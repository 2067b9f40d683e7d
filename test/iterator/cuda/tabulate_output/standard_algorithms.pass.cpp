// Generated from the table of iterators; do not edit.
// [iterator.algorithms] The standard library runs its algorithms through cuda::tabulate_output_iterator.
// REQUIRES: cccl-3.1
// MODES: host

#include "iterators/cuda.h"
#include "iterators/standard_algorithms.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_writing<CudaTabulateOutput<test::Watched>, test::StandardAlgorithms>();
  return 0;
}
