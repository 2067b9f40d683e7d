// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::transform_input_output_iterator keeps the laws over thrust::permutation_iterator.
// REQUIRES: cccl-1.10

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/permutation/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustTransformInputOutput<ThrustPermutation<test::Pointer>>>();
  return 0;
}
