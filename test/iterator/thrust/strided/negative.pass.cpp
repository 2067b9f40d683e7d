// [iterator.laws] Its stride may be negative.
// REQUIRES: cccl-3.1

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustStrided<test::Pointer, int, -2>>("at run time: ");
  test::check_laws<ThrustStridedStatically<test::Pointer, -1>>("at compile time: ");
  return 0;
}
