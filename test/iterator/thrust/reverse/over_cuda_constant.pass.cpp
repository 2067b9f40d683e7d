// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::reverse_iterator keeps the laws over cuda::constant_iterator.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../cuda/constant/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustReverse<CudaConstant<test::Watched>>>();
  return 0;
}
