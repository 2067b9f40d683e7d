// [iterator.laws] Its stride may be negative.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaStrided<test::Pointer, int, -2>>("at run time: ");
  test::check_laws<CudaStridedStatically<test::Pointer, -1>>("at compile time: ");
  return 0;
}
