// [integer.preconditions] With assertions on, bitmask stops at a field that ends after the last bit.
// REQUIRES: cccl-3.0
// BUILDS: assertions

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::bitmask<unsigned>(test::opaque(30), test::opaque(3)));
  return 0;
}
