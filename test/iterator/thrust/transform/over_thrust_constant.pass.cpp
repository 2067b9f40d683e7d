// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::transform_iterator keeps the laws over thrust::constant_iterator.
// REQUIRES: cccl-1.1

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/constant/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustTransform<ThrustConstant<test::Watched>>>();
  return 0;
}
