// [ceil_div.value] [ceil_div.operands] ceil_div of an enumeration gives these results in each configuration.
// REQUIRES: cccl-3.0
// MODES: host, nvrtc
// BUILDS: optimised, assertions, debug
// CONFIGURATIONS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using test::opaque;
using test::division::user::Tile;

int main(int, char**)
{
  CHECK_EQ(cuda::ceil_div(opaque(Tile{11}), opaque(4)), 3);
  CHECK_EQ(cuda::ceil_div(opaque(Tile{12}), opaque(4U)), 3);
  CHECK_EQ(cuda::ceil_div(opaque(Tile{13}), opaque(Tile{4})), 4);
  return 0;
}
