// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::zip_iterator keeps the laws over thrust::transform_input_output_iterator.
// REQUIRES: cccl-1.10

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/transform_input_output/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustZip<ThrustTransformInputOutput<test::Pointer, test::Watched>>>();
  return 0;
}
