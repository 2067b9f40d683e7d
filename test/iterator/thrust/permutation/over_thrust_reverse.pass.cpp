// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::permutation_iterator keeps the laws over thrust::reverse_iterator.
// REQUIRES: cccl-1.2

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/reverse/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustPermutation<ThrustReverse<test::Pointer>>>();
  return 0;
}
