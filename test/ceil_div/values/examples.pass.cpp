// [ceil_div.value] [ceil_div.operands] ceil_div gives these results in each configuration.
// REQUIRES: cccl-2.8
// MODES: host, nvrtc
// BUILDS: optimised, assertions, debug
// CONFIGURATIONS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using test::opaque;
using test::division::user::Tile;

static_assert(cuda::ceil_div(8U, 4U) == 2 && cuda::ceil_div(9U, 4U) == 3 && cuda::ceil_div(7, 3) == 3);

int main(int, char**)
{
  CHECK_EQ(cuda::ceil_div(opaque(0), opaque(3)), 0);
  CHECK_EQ(cuda::ceil_div(opaque(6), opaque(3)), 2);
  CHECK_EQ(cuda::ceil_div(opaque(7), opaque(3)), 3);
  CHECK_EQ(cuda::ceil_div(opaque(0U), opaque(4U)), 0);
  CHECK_EQ(cuda::ceil_div(opaque(8U), opaque(4U)), 2);
  CHECK_EQ(cuda::ceil_div(opaque(9U), opaque(4U)), 3);
  CHECK_EQ(cuda::ceil_div(opaque(2147483647), opaque(2)), 1073741824);
  CHECK_EQ(cuda::ceil_div(opaque(4294967295U), opaque(256U)), 16777216);
  CHECK_EQ(cuda::ceil_div(opaque(10000000001LL), opaque(10)), 1000000001);
  CHECK_EQ(cuda::ceil_div(opaque(10000000001ULL), opaque(10ULL)), 1000000001);
  CHECK_EQ(cuda::ceil_div(opaque(11), opaque(Tile{4})), 3);
  return 0;
}
