// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::transform_output_iterator keeps the laws over thrust::discard_iterator.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/discard/range.inc"

int main(int, char**)
{
  test::check_laws<CudaTransformOutput<ThrustDiscard<>>>();
  return 0;
}
