// [ceil_div.preconditions] With assertions on, ceil_div stops at a negative dividend.
// REQUIRES: cccl-2.8
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::ceil_div(test::opaque(-1), 2));
  return 0;
}
