// [ceil_div.value] The device branch of ceil_div is exact for a signed dividend and a huge unsigned divisor.
// REQUIRES: cccl-2.8
// FOLDS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(CeilDiv, cuda::ceil_div, CeilDivOracle);

TEST_PROBE void probe()
{
  fold<CeilDiv, Pairs<Types<int, long long>, Types<unsigned, unsigned long long>>>();
}
