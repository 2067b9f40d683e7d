// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::zip_transform_iterator keeps the laws over thrust::device_ptr.
// REQUIRES: cccl-3.2
// MODES: host

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaZipTransform<test::DevicePointer>>();
  return 0;
}
