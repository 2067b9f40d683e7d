// [iterator.limits] Its index may be wide, narrow or unsigned.
// REQUIRES: cccl-1.1

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustConstant<>>("ptrdiff_t: ", test::Far::length);
  test::check_laws<ThrustConstant<int, unsigned char>>("unsigned char: ", 255);
  test::check_laws<ThrustConstant<int, unsigned>>("unsigned: ", 0xffffffff);
  return 0;
}
