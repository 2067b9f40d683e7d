// [iterator.limits] It counts through the whole of int and of unsigned.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaCounting<int, -2147483647 - 1>>("int: ", 0xffffffff);
  test::check_laws<CudaCounting<unsigned, 0>>("unsigned: ", 0xffffffff);
  return 0;
}
