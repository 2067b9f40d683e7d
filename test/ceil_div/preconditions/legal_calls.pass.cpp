// [ceil_div.preconditions] The assertions of ceil_div accept every legal call.
// REQUIRES: cccl-2.8
// BUILDS: assertions
// MODES: host, device, nvrtc
// LAUNCH: grid=32 emulated_grid=1 block=256 scratch=256

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(CeilDiv, cuda::ceil_div, CeilDivOracle);

int main(int, char**)
{
  check_at_run_time<CeilDiv, AssertedPairs>();
  return 0;
}
