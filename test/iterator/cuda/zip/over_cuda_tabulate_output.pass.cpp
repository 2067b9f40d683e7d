// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::zip_iterator keeps the laws over cuda::tabulate_output_iterator.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"
#include "../../cuda/tabulate_output/range.inc"

int main(int, char**)
{
  test::check_laws<CudaZip<CudaTabulateOutput<test::Watched>>>();
  return 0;
}
