// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::zip_iterator keeps the laws over thrust::discard_iterator.
// REQUIRES: cccl-1.4

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/discard/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustZip<ThrustDiscard<>>>();
  return 0;
}
