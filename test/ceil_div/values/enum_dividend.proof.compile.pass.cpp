// [ceil_div.value] The device code of ceil_div is exact for every value of an enumeration as the dividend.
// REQUIRES: cccl-3.0
// PROVES:

#include "checked_assumptions.h"

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(CeilDiv, cuda::ceil_div, CeilDivOracle);

TEST_PROBE void probe()
{
  prove<CeilDiv, Pairs<Enums, NarrowOperands>>();
}
