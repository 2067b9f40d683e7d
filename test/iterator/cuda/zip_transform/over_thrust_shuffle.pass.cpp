// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::zip_transform_iterator keeps the laws over thrust::shuffle_iterator.
// REQUIRES: cccl-3.2
// MODES: host, device

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/shuffle/range.inc"

int main(int, char**)
{
  test::check_laws<CudaZipTransform<ThrustShuffle<>>>();
  return 0;
}
