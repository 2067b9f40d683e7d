// Generated from the table of iterators; do not edit.
// [iterator.laws] thrust::reverse_iterator asks no more of its base than any random-access iterator has.
// REQUIRES: cccl-1.2

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustReverse<test::Wrapped<test::Minimal>>>();
  return 0;
}
