// [round_up.value] The device branch of round_up is exact for operands of each width and sign.
// REQUIRES: cccl-3.0
// FOLDS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(RoundUp, cuda::round_up, RoundUpOracle);

TEST_PROBE void probe()
{
  fold<RoundUp, Pairs<Representatives>>();
}

TEST_PROBE void probe_bytes()
{
  fold<RoundUp, Pairs<Types<signed char, unsigned char, ScopedByte>>>();
}
