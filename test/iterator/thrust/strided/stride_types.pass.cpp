// [iterator.limits] Its stride may be fixed at compile time, unsigned, narrow or beyond 32 bits.
// REQUIRES: cccl-3.1

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustStridedStatically<test::Pointer, 2>>("at compile time: ");
  test::check_laws<ThrustStrided<test::Far, unsigned, 5>>("unsigned: ", 1000);
  test::check_laws<ThrustStrided<test::Far, signed char, 127>>("signed char: ", 1000);
  test::check_laws<ThrustStrided<test::Far, long long, test::Far::length>>("long long: ");
  return 0;
}
