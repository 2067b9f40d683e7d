// [round_up.value] [round_up.operands] round_up is exact at run time for every pair of types.
// REQUIRES: cccl-3.0
// MODES: host, device, nvrtc
// LAUNCH: grid=128 block=64 scratch=16384

#include <cuda/cmath>

#include "ceil_div/drivers.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(RoundUp, cuda::round_up, RoundUpOracle);

int main(int, char**)
{
  check_at_run_time<RoundUp, Pairs<Operands>>();
  return 0;
}
