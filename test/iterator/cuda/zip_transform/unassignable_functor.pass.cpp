// Generated from the table of iterators; do not edit.
// [iterator.functors] cuda::zip_transform_iterator can be assigned though its functor cannot.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaZipTransform<test::Pointer, test::Unassignable>>();
  return 0;
}
