// [ceil_div.value] [ceil_div.operands] ceil_div is exact at run time for an enumeration as the dividend.
// REQUIRES: cccl-3.0
// MODES: host, device, nvrtc
// LAUNCH: grid=32 emulated_grid=1 block=256 scratch=256

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(CeilDiv, cuda::ceil_div, CeilDivOracle);

int main(int, char**)
{
  check_at_run_time<CeilDiv, Pairs<Enums, Operands>>();
  return 0;
}
