// [ceil_div.value] ceil_div is exact at run time when the divisor, the dividend or both are constants.
// REQUIRES: cccl-2.8
// MODES: host, device

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(CeilDiv, cuda::ceil_div, CeilDivOracle);

int main(int, char**)
{
  check_with_constants<CeilDiv>();
  return 0;
}
