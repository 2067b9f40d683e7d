// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::reverse_iterator keeps the laws over thrust::reverse_iterator.
// REQUIRES: cccl-1.2

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustReverse<ThrustReverse<test::Pointer>>>();
  return 0;
}
