// [round_up.value] [round_up.operands] Calls of round_up build in each configuration, and are right there.
// REQUIRES: cccl-3.0
// MODES: device
// FOLDS:
// CONFIGURATIONS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using test::division::user::Tile;

static_assert(cuda::round_up(8U, 4U) == 8 && cuda::round_up(9U, 4U) == 12 && cuda::round_up(7, 3) == 9);

// nvcc's host pass looks into this function too.
TEST_FUNC __attribute__((used)) void calls(unsigned long* out, int number, unsigned long size, Tile tile)
{
  *out++ = cuda::round_up(number, number);
  *out++ = cuda::round_up(size, size);
  *out++ = cuda::round_up(size, number);
  *out++ = cuda::round_up(number, tile);
  *out++ = cuda::round_up(tile, number);
  *out++ = cuda::round_up(tile, tile);
}

TEST_PROBE void probe()
{
  test::Folded tally;
  tally.check(cuda::round_up(6, 3), 6, 6, 3);
  tally.check(cuda::round_up(7, 3), 9, 7, 3);
  tally.check(cuda::round_up(0U, 4U), 0, 0U, 4U);
  tally.check(cuda::round_up(8U, 4U), 8, 8U, 4U);
  tally.check(cuda::round_up(9U, 4U), 12, 9U, 4U);
  tally.check(cuda::round_up(10000000001ULL, 10), 10000000010, 10000000001ULL, 10);
  tally.check(cuda::round_up(11, Tile{4}), 12, 11, Tile{4});
  tally.check(cuda::round_up(Tile{11}, 4), 12, Tile{11}, 4);
  tally.check(cuda::round_up(Tile{13}, Tile{4}), 16, Tile{13}, Tile{4});
  tally.report();
}
