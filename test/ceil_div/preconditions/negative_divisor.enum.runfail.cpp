// [ceil_div.preconditions] With assertions on, ceil_div stops at a negative enumeration as the divisor.
// REQUIRES: cccl-2.8
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::ceil_div(7, test::opaque(ScopedInt{-1})));
  return 0;
}
