// [iterator.limits] Its stride may be fixed at compile time, unsigned, narrow or beyond 32 bits.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaStridedStatically<test::Pointer, 2>>("at compile time: ");
  test::check_laws<CudaStrided<test::Far, unsigned, 5>>("unsigned: ", 1000);
  test::check_laws<CudaStrided<test::Far, signed char, 127>>("signed char: ", 1000);
  test::check_laws<CudaStrided<test::Far, long long, test::Far::length>>("long long: ");
  return 0;
}
