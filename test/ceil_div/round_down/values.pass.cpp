// [round_down.value] [round_down.operands] round_down is exact at run time for operands of every width.
// REQUIRES: cccl-3.0
// MODES: host, device, nvrtc
// LAUNCH: grid=32 emulated_grid=1 block=256 scratch=256

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(RoundDown, cuda::round_down, RoundDownOracle);

int main(int, char**)
{
  check_at_run_time<RoundDown, RoundingPairs>();
  return 0;
}
