// [ceil_div.value] In device code, ceil_div is exact for boundaries and samples of the 128-bit types.
// REQUIRES: cccl-2.8
// UNSUPPORTED: nvrtc && !cccl-3.0
// BUILDS: optimised, assertions, debug
// LAUNCH: grid=1024 emulated_grid=1 block=256 scratch=256

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(CeilDiv, cuda::ceil_div, CeilDivOracle);

int main(int, char**)
{
  sweep<CeilDiv, OrdinaryPairs<Types<test::widest_int, test::widest_uint>>>(1ULL << 30);
  return 0;
}
