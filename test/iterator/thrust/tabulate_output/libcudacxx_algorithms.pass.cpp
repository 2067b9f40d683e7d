// Generated from the table of iterators; do not edit.
// [iterator.algorithms] libcu++ runs its algorithms through thrust::tabulate_output_iterator.
// REQUIRES: cccl-3.2

#include "iterators/libcudacxx_algorithms.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_writing<ThrustTabulateOutput<test::Watched>, test::LibcudacxxAlgorithms>();
  return 0;
}
