// [ceil_div.value] [ceil_div.operands] Calls of ceil_div of an enumeration build in each configuration, and are right there.
// REQUIRES: cccl-3.0
// MODES: device
// FOLDS:
// CONFIGURATIONS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using test::division::user::Tile;

// nvcc's host pass looks into this function too.
TEST_FUNC __attribute__((used)) void calls(unsigned long* out, int number, Tile tile)
{
  *out++ = cuda::ceil_div(tile, number);
  *out++ = cuda::ceil_div(tile, tile);
}

TEST_PROBE void probe()
{
  test::Folded tally;
  tally.check(cuda::ceil_div(Tile{11}, 4), 3, Tile{11}, 4);
  tally.check(cuda::ceil_div(Tile{13}, Tile{4}), 4, Tile{13}, Tile{4});
  tally.report();
}
