// [round_down.value] [round_down.operands] round_down gives these results in each configuration.
// REQUIRES: cccl-3.0
// MODES: host, nvrtc
// BUILDS: optimised, assertions, debug
// CONFIGURATIONS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using test::opaque;
using test::division::user::Tile;

static_assert(cuda::round_down(8U, 4U) == 8 && cuda::round_down(9U, 4U) == 8 && cuda::round_down(7, 3) == 6);

int main(int, char**)
{
  CHECK_EQ(cuda::round_down(opaque(0), opaque(3)), 0);
  CHECK_EQ(cuda::round_down(opaque(6), opaque(3)), 6);
  CHECK_EQ(cuda::round_down(opaque(7), opaque(3)), 6);
  CHECK_EQ(cuda::round_down(opaque(0U), opaque(4U)), 0);
  CHECK_EQ(cuda::round_down(opaque(8U), opaque(4U)), 8);
  CHECK_EQ(cuda::round_down(opaque(9U), opaque(4U)), 8);
  CHECK_EQ(cuda::round_down(opaque(2147483647), opaque(2)), 2147483646);
  CHECK_EQ(cuda::round_down(opaque(4294967295U), opaque(256U)), 4294967040);
  CHECK_EQ(cuda::round_down(opaque(10000000001LL), opaque(10)), 10000000000);
  CHECK_EQ(cuda::round_down(opaque(10000000001ULL), opaque(10ULL)), 10000000000);
  CHECK_EQ(cuda::round_down(opaque(11), opaque(Tile{4})), 8);
  CHECK_EQ(cuda::round_down(opaque(Tile{11}), opaque(4)), 8);
  CHECK_EQ(cuda::round_down(opaque(Tile{12}), opaque(4U)), 12);
  CHECK_EQ(cuda::round_down(opaque(Tile{13}), opaque(Tile{4})), 12);
  return 0;
}
