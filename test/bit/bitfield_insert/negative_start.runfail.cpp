// [integer.preconditions] With assertions on, bitfield_insert stops at a negative start.
// REQUIRES: cccl-3.0
// BUILDS: assertions

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::bitfield_insert(7U, 1U, test::opaque(-1), test::opaque(2)));
  return 0;
}
