// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::zip_iterator keeps the laws over cuda::transform_output_iterator.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"
#include "../../cuda/transform_output/range.inc"

int main(int, char**)
{
  test::check_laws<CudaZip<CudaTransformOutput<test::Pointer, test::Watched>>>();
  return 0;
}
