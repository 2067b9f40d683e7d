// [round_down.value] round_down is exact at run time when the divisor, the dividend or both are constants.
// REQUIRES: cccl-3.0
// MODES: host

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(RoundDown, cuda::round_down, RoundDownOracle);

int main(int, char**)
{
  check_with_constants<RoundDown>();
  return 0;
}
