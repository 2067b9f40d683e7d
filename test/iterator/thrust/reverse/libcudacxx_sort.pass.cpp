// Generated from the table of iterators; do not edit.
// [iterator.algorithms] libcu++ sorts and searches through thrust::reverse_iterator.
// REQUIRES: cccl-3.2

#include "iterators/libcudacxx_algorithms.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_sorting<ThrustReverse<test::Pointer>, test::LibcudacxxAlgorithms>();
  return 0;
}
