// [iterator.limits] It counts through the whole of int and of unsigned.
// REQUIRES: cccl-1.1

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustCounting<int, -2147483647 - 1>>("int: ", 0xffffffff);
  test::check_laws<ThrustCounting<unsigned, 0>>("unsigned: ", 0xffffffff);
  return 0;
}
