// Generated from the table of iterators; do not edit.
// [iterator.laws] Over seeded sequences of operations, thrust::offset_iterator behaves as an index into its model.
// REQUIRES: cccl-3.0
// BUILDS: assertions

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustOffset<test::Pointer>>();
  return 0;
}
