// [round_down.value] The device branch of round_down is exact for operands of each width and sign.
// REQUIRES: cccl-3.0
// FOLDS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(RoundDown, cuda::round_down, RoundDownOracle);

TEST_PROBE void probe()
{
  fold<RoundDown, Pairs<Representatives>>();
}

TEST_PROBE void probe_bytes()
{
  fold<RoundDown, Pairs<Types<signed char, unsigned char, ScopedByte>>>();
}
