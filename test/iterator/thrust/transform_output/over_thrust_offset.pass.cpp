// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::transform_output_iterator keeps the laws over thrust::offset_iterator.
// REQUIRES: cccl-3.0

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/offset/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustTransformOutput<ThrustOffset<test::Pointer>>>();
  return 0;
}
