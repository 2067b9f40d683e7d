// [integer.preconditions] With assertions on, bitfield_extract stops at a negative width.
// REQUIRES: cccl-3.0
// BUILDS: assertions

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::bitfield_extract(7U, test::opaque(2), test::opaque(-1)));
  return 0;
}
