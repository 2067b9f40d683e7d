// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::strided_iterator keeps the laws over thrust::reverse_iterator.
// REQUIRES: cccl-3.1

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/reverse/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustStrided<ThrustReverse<test::Pointer>>>();
  return 0;
}
