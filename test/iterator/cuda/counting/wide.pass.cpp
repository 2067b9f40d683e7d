// [iterator.limits] It counts right up to the limits of 64-bit types, and across the top bit.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaCounting<long long, 0x7fffffffffffffff - test::Far::length>>("long long: ", test::Far::length);
  test::check_laws<CudaCounting<unsigned long long, ~0ULL - test::Far::length>>("unsigned long long: ",
                                                                                test::Far::length);
  test::check_laws<CudaCounting<unsigned long long, 0x7ffffffffffffffd>>("across the top bit: ");
  return 0;
}
