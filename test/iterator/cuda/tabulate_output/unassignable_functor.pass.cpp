// Generated from the table of iterators; do not edit.
// [iterator.functors] cuda::tabulate_output_iterator can be assigned though its functor cannot.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaTabulateOutput<test::Unassignable>>();
  return 0;
}
