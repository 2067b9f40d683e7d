// [ceil_div.value] [ceil_div.operands] ceil_div is exact at run time for a signed dividend and a huge unsigned divisor.
// REQUIRES: cccl-2.8
// MODES: host, device, nvrtc
// LAUNCH: grid=32 emulated_grid=1 block=256 scratch=256

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(CeilDiv, cuda::ceil_div, CeilDivOracle);

int main(int, char**)
{
  check_at_run_time<CeilDiv, HugeDivisorPairs>();
  return 0;
}
