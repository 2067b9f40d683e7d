// [round_down.preconditions] The assertions of round_down accept every legal call.
// REQUIRES: cccl-3.0
// BUILDS: assertions
// MODES: host, device, nvrtc
// LAUNCH: grid=32 emulated_grid=1 block=256 scratch=256

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(RoundDown, cuda::round_down, RoundDownOracle);

int main(int, char**)
{
  check_at_run_time<RoundDown, AssertedPairs>();
  return 0;
}
