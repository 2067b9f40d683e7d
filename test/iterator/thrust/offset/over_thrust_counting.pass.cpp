// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::offset_iterator keeps the laws over thrust::counting_iterator.
// REQUIRES: cccl-3.0

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/counting/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustOffset<ThrustCounting<>>>();
  return 0;
}
