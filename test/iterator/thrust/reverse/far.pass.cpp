// Generated from the table of iterators; do not edit.
// [iterator.laws] thrust::reverse_iterator takes steps beyond 32 bits, over a base whose reference is a proxy.
// REQUIRES: cccl-1.2

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustReverse<test::Far>>("", test::Far::length);
  return 0;
}
