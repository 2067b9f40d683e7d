// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::transform_iterator keeps the laws over cuda::zip_iterator.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"
#include "../../cuda/zip/range.inc"

int main(int, char**)
{
  test::check_laws<CudaTransform<CudaZip<test::Pointer>>>();
  return 0;
}
