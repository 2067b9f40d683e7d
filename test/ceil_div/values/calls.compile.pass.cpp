// [ceil_div.value] [ceil_div.operands] Calls of ceil_div build in each configuration, and are right there.
// REQUIRES: cccl-2.8
// MODES: device
// FOLDS:
// CONFIGURATIONS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using test::division::user::Tile;

static_assert(cuda::ceil_div(8U, 4U) == 2 && cuda::ceil_div(9U, 4U) == 3 && cuda::ceil_div(7, 3) == 3);

// nvcc's host pass looks into this function too.
TEST_FUNC __attribute__((used)) void calls(unsigned long* out, int number, unsigned long size, Tile tile)
{
  *out++ = cuda::ceil_div(number, number);
  *out++ = cuda::ceil_div(size, size);
  *out++ = cuda::ceil_div(size, number);
  *out++ = cuda::ceil_div(number, tile);
}

TEST_PROBE void probe()
{
  test::Folded tally;
  tally.check(cuda::ceil_div(6, 3), 2, 6, 3);
  tally.check(cuda::ceil_div(7, 3), 3, 7, 3);
  tally.check(cuda::ceil_div(0U, 4U), 0, 0U, 4U);
  tally.check(cuda::ceil_div(8U, 4U), 2, 8U, 4U);
  tally.check(cuda::ceil_div(9U, 4U), 3, 9U, 4U);
  tally.check(cuda::ceil_div(10000000001ULL, 10), 1000000001, 10000000001ULL, 10);
  tally.check(cuda::ceil_div(11, Tile{4}), 3, 11, Tile{4});
  tally.report();
}
