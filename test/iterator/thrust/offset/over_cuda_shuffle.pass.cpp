// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::offset_iterator keeps the laws over cuda::shuffle_iterator.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../cuda/shuffle/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustOffset<CudaShuffle<>>>();
  return 0;
}
