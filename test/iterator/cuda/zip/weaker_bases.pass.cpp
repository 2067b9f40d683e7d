// Generated from the table of iterators; do not edit.
// [iterator.laws] cuda::zip_iterator steps through a base that has no random access.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_stepping<CudaZip<test::Bidirectional>, true>("bidirectional, at ");
  test::check_stepping<CudaZip<test::Forward>, false>("forward, at ");
  test::check_single_pass<CudaZip<test::Input>>();
  return 0;
}
