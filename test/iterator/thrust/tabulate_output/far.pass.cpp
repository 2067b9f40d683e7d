// [iterator.limits] It takes steps beyond 32 bits.
// REQUIRES: cccl-2.7

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustTabulateOutput<>>("", test::Far::length);
  return 0;
}
