// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::transform_output_iterator keeps the laws over thrust::device_ptr.
// REQUIRES: cccl-3.1
// MODES: host

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaTransformOutput<test::DevicePointer>>();
  return 0;
}
