// Generated from the table of iterators; do not edit.
// [iterator.laws] thrust::offset_iterator asks no more of its base than any random-access iterator has.
// REQUIRES: cccl-3.0

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustOffset<test::Wrapped<test::Minimal>>>();
  return 0;
}
