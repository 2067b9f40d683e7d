// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::offset_iterator keeps the laws over cuda::strided_iterator.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../cuda/strided/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustOffset<CudaStrided<test::Pointer>>>();
  return 0;
}
