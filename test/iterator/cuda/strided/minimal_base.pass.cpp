// Generated from the table of iterators; do not edit.
// [iterator.laws] cuda::strided_iterator asks no more of its base than any random-access iterator has.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaStrided<test::Wrapped<test::Minimal>>>();
  return 0;
}
