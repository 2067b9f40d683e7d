// [round_down.value] [round_down.operands] round_down is exact at run time for every pair of types.
// REQUIRES: cccl-3.0
// MODES: host, device, nvrtc
// LAUNCH: grid=128 block=64 scratch=16384

#include <cuda/cmath>

#include "ceil_div/drivers.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(RoundDown, cuda::round_down, RoundDownOracle);

int main(int, char**)
{
  check_at_run_time<RoundDown, Pairs<Operands>>();
  return 0;
}
