// [round_up.value] round_up is exact at run time when the divisor, the dividend or both are constants.
// REQUIRES: cccl-3.0
// MODES: host

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(RoundUp, cuda::round_up, RoundUpOracle);

int main(int, char**)
{
  check_with_constants<RoundUp>();
  return 0;
}
