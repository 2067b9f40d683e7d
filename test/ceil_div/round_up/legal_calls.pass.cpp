// [round_up.preconditions] The assertions of round_up accept every legal call.
// REQUIRES: cccl-3.0
// BUILDS: assertions
// MODES: host, device, nvrtc
// LAUNCH: grid=32 emulated_grid=1 block=256 scratch=256

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(RoundUp, cuda::round_up, RoundUpOracle);

int main(int, char**)
{
  check_at_run_time<RoundUp, AssertedPairs>();
  return 0;
}
