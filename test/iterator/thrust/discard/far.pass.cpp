// [iterator.limits] It takes steps beyond 32 bits.
// REQUIRES: cccl-1.4

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustDiscard<>>("", test::Far::length);
  return 0;
}
