// [ceil_div.value] In device code, ceil_div is exact for boundaries and samples of mixed widths and signs.
// REQUIRES: cccl-2.8
// BUILDS: optimised, assertions, debug
// LAUNCH: grid=1024 emulated_grid=1 block=256 scratch=256

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(CeilDiv, cuda::ceil_div, CeilDivOracle);

int main(int, char**)
{
  sweep<CeilDiv, Pairs<Types<int, unsigned, long, unsigned long>>>(1ULL << 28);
  return 0;
}
