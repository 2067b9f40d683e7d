// Generated from the table of iterators; do not edit.
// [iterator.laws] Over seeded sequences of operations, thrust::transform_iterator behaves as an index into its model.
// REQUIRES: cccl-1.1
// BUILDS: assertions

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustTransform<test::Pointer, test::Watched>>();
  return 0;
}
