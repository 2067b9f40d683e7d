// [iterator.limits] Its index may be wide, narrow or unsigned.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaConstant<>>("ptrdiff_t: ", test::Far::length);
  test::check_laws<CudaConstant<int, unsigned char>>("unsigned char: ", 255);
  test::check_laws<CudaConstant<int, unsigned>>("unsigned: ", 0xffffffff);
  return 0;
}
