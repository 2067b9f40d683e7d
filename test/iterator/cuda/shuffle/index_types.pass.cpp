// [iterator.limits] Its index may be wide, narrow or unsigned.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaShuffle<unsigned long long>>("unsigned long long: ", test::Far::length);
  test::check_laws<CudaShuffle<unsigned char>>("unsigned char: ", 127);
  return 0;
}
