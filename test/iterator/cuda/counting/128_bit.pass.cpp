// [iterator.limits] It counts in 128 bits, across 2^64 and up to the limit.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaCounting<test::widest_int, test::widest_int(~0ULL) - 3>>("signed: ", test::Far::length);
  test::check_laws<CudaCounting<test::widest_uint, ~test::widest_uint(0) - 6>>("unsigned: ");
  return 0;
}
