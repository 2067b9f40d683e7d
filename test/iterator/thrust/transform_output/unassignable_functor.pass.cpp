// Generated from the table of iterators; do not edit.
// [iterator.functors] thrust::transform_output_iterator can be assigned though its functor cannot.
// REQUIRES: cccl-1.9

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustTransformOutput<test::Pointer, test::Unassignable>>();
  return 0;
}
