// [ceil_div.value] The device branch of ceil_div is exact for an enumeration as the dividend.
// REQUIRES: cccl-3.0
// FOLDS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(CeilDiv, cuda::ceil_div, CeilDivOracle);

TEST_PROBE void probe()
{
  fold<CeilDiv, Pairs<Enums, Types<int, unsigned, ScopedUnsignedLongLong>>>();
}
