// Generated from the table of iterators; do not edit.
// [iterator.algorithms] libcu++ runs its algorithms through thrust::strided_iterator.
// REQUIRES: cccl-3.2

#include "iterators/libcudacxx_algorithms.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_reading<ThrustStrided<test::Pointer>, test::LibcudacxxAlgorithms>();
  test::check_writing<ThrustStrided<test::Pointer>, test::LibcudacxxAlgorithms>();
  test::check_reversing<ThrustStrided<test::Pointer>, test::LibcudacxxAlgorithms>();
  return 0;
}
