// [round_down.value] [round_down.operands] Calls of round_down build in each configuration, and are right there.
// REQUIRES: cccl-3.0
// MODES: device
// FOLDS:
// CONFIGURATIONS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using test::division::user::Tile;

static_assert(cuda::round_down(8U, 4U) == 8 && cuda::round_down(9U, 4U) == 8 && cuda::round_down(7, 3) == 6);

// nvcc's host pass looks into this function too.
TEST_FUNC __attribute__((used)) void calls(unsigned long* out, int number, unsigned long size, Tile tile)
{
  *out++ = cuda::round_down(number, number);
  *out++ = cuda::round_down(size, size);
  *out++ = cuda::round_down(size, number);
  *out++ = cuda::round_down(number, tile);
  *out++ = cuda::round_down(tile, number);
  *out++ = cuda::round_down(tile, tile);
}

TEST_PROBE void probe()
{
  test::Folded tally;
  tally.check(cuda::round_down(6, 3), 6, 6, 3);
  tally.check(cuda::round_down(7, 3), 6, 7, 3);
  tally.check(cuda::round_down(0U, 4U), 0, 0U, 4U);
  tally.check(cuda::round_down(8U, 4U), 8, 8U, 4U);
  tally.check(cuda::round_down(9U, 4U), 8, 9U, 4U);
  tally.check(cuda::round_down(10000000001ULL, 10), 10000000000, 10000000001ULL, 10);
  tally.check(cuda::round_down(11, Tile{4}), 8, 11, Tile{4});
  tally.check(cuda::round_down(Tile{11}, 4), 8, Tile{11}, 4);
  tally.check(cuda::round_down(Tile{13}, Tile{4}), 12, Tile{13}, Tile{4});
  tally.report();
}
