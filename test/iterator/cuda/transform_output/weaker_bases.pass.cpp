// Generated from the table of iterators; do not edit.
// [iterator.laws] cuda::transform_output_iterator steps through a base that has no random access.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_stepping<CudaTransformOutput<test::Bidirectional>, true>("bidirectional, at ");
  test::check_stepping<CudaTransformOutput<test::Forward>, false>("forward, at ");
  test::check_single_pass<CudaTransformOutput<test::Output>>();
  return 0;
}
