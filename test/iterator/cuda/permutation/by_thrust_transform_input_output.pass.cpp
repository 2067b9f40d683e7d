// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::permutation_iterator keeps the laws with indices from thrust::transform_input_output_iterator.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"
#include "../../thrust/transform_input_output/range.inc"

int main(int, char**)
{
  test::check_laws<CudaPermutationBy<ThrustTransformInputOutput<test::Pointer, test::Watched>>>();
  return 0;
}
