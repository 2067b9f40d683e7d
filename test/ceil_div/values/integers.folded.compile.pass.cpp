// [ceil_div.value] The device branch of ceil_div is exact for integer dividends of each width and sign.
// REQUIRES: cccl-2.8
// FOLDS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(CeilDiv, cuda::ceil_div, CeilDivOracle);

TEST_PROBE void probe()
{
  fold<CeilDiv, OrdinaryPairs<Representatives, Representatives::With<ScopedByte>>>();
}

TEST_PROBE void probe_bytes()
{
  fold<CeilDiv, Pairs<Types<signed char, unsigned char>>>();
}
