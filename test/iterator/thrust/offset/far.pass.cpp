// Generated from the table of iterators; do not edit.
// [iterator.laws] thrust::offset_iterator takes steps beyond 32 bits, over a base whose reference is a proxy.
// REQUIRES: cccl-3.0

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustOffset<test::Far>>("", test::Far::length);
  return 0;
}
