// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::zip_iterator keeps the laws over cuda::transform_input_output_iterator.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../cuda/transform_input_output/range.inc"

int main(int, char**)
{
  test::check_laws<ThrustZip<CudaTransformInputOutput<test::Pointer, test::Watched>>>();
  return 0;
}
