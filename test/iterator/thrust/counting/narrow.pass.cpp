// [iterator.limits] It counts right up to the limits of narrow types.
// REQUIRES: cccl-1.1

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustCounting<signed char, -128>>("signed char: ", 255);
  test::check_laws<ThrustCounting<unsigned char, 0>>("unsigned char: ", 255);
  test::check_laws<ThrustCounting<short, -32768>>("short: ", 65535);
  return 0;
}
