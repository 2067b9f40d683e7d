// Generated from the table of iterators; do not edit.
// [iterator.algorithms] The standard library runs its algorithms through thrust::tabulate_output_iterator.
// REQUIRES: cccl-2.7
// MODES: host

#include "iterators/standard_algorithms.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_writing<ThrustTabulateOutput<test::Watched>, test::StandardAlgorithms>();
  return 0;
}
