// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::permutation_iterator keeps the laws over thrust::constant_iterator.
// REQUIRES: cccl-1.2

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/constant/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustPermutation<ThrustConstant<test::Watched>>>();
  return 0;
}
