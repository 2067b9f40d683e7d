// [iterator.limits] Its indices may be beyond 32 bits.
// REQUIRES: cccl-1.2

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustPermutationBy<test::Far>>("", test::Far::length);
  return 0;
}
