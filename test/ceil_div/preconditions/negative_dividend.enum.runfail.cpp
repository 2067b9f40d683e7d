// [ceil_div.preconditions] With assertions on, ceil_div stops at a negative enumeration as the dividend.
// REQUIRES: cccl-3.0
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::ceil_div(test::opaque(ScopedInt{-1}), 2));
  return 0;
}
