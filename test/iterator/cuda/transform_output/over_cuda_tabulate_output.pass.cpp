// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::transform_output_iterator keeps the laws over cuda::tabulate_output_iterator.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"
#include "../../cuda/tabulate_output/range.inc"

int main(int, char**)
{
  test::check_laws<CudaTransformOutput<CudaTabulateOutput<test::Watched>>>();
  return 0;
}
