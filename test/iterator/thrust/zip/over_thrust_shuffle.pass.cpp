// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::zip_iterator keeps the laws over thrust::shuffle_iterator.
// REQUIRES: cccl-3.1
// MODES: host, device

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/shuffle/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustZip<ThrustShuffle<>>>();
  return 0;
}
