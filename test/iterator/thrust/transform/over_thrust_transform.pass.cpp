// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::transform_iterator keeps the laws over thrust::transform_iterator.
// REQUIRES: cccl-1.1

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustTransform<ThrustTransform<test::Pointer, test::Watched>>>();
  return 0;
}
