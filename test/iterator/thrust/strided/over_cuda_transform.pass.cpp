// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::strided_iterator keeps the laws over cuda::transform_iterator.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../cuda/transform/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustStrided<CudaTransform<test::Pointer, test::Watched>>>();
  return 0;
}
