// [iterator.limits] It counts right up to the limits of narrow types.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaCounting<signed char, -128>>("signed char: ", 255);
  test::check_laws<CudaCounting<unsigned char, 0>>("unsigned char: ", 255);
  test::check_laws<CudaCounting<short, -32768>>("short: ", 65535);
  return 0;
}
