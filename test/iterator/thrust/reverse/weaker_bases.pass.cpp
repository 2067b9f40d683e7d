// Generated from the table of iterators; do not edit.
// [iterator.laws] thrust::reverse_iterator steps through a base that has no random access.
// REQUIRES: cccl-1.2

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_stepping<ThrustReverse<test::Bidirectional>, true>("bidirectional, at ");
  return 0;
}
