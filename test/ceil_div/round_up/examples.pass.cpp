// [round_up.value] [round_up.operands] round_up gives these results in each configuration.
// REQUIRES: cccl-3.0
// MODES: host, nvrtc
// BUILDS: optimised, assertions, debug
// CONFIGURATIONS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using test::opaque;
using test::division::user::Tile;

static_assert(cuda::round_up(8U, 4U) == 8 && cuda::round_up(9U, 4U) == 12 && cuda::round_up(7, 3) == 9);

int main(int, char**)
{
  CHECK_EQ(cuda::round_up(opaque(0), opaque(3)), 0);
  CHECK_EQ(cuda::round_up(opaque(6), opaque(3)), 6);
  CHECK_EQ(cuda::round_up(opaque(7), opaque(3)), 9);
  CHECK_EQ(cuda::round_up(opaque(0U), opaque(4U)), 0);
  CHECK_EQ(cuda::round_up(opaque(8U), opaque(4U)), 8);
  CHECK_EQ(cuda::round_up(opaque(9U), opaque(4U)), 12);
  CHECK_EQ(cuda::round_up(opaque(2147483645), opaque(2)), 2147483646);
  CHECK_EQ(cuda::round_up(opaque(4294967293U), opaque(5U)), 4294967295);
  CHECK_EQ(cuda::round_up(opaque(10000000001LL), opaque(10)), 10000000010);
  CHECK_EQ(cuda::round_up(opaque(10000000001ULL), opaque(10ULL)), 10000000010);
  CHECK_EQ(cuda::round_up(opaque(11), opaque(Tile{4})), 12);
  CHECK_EQ(cuda::round_up(opaque(Tile{11}), opaque(4)), 12);
  CHECK_EQ(cuda::round_up(opaque(Tile{12}), opaque(4U)), 12);
  CHECK_EQ(cuda::round_up(opaque(Tile{13}), opaque(Tile{4})), 16);
  return 0;
}
