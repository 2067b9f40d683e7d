// [round_up.value] The device code of round_up is exact for every input of up to 64 bits.
// REQUIRES: cccl-3.0
// PROVES:

#include "checked_assumptions.h"

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(RoundUp, cuda::round_up, RoundUpOracle);

TEST_PROBE void probe()
{
  prove<RoundUp, Pairs<NarrowOperands>>();
}
