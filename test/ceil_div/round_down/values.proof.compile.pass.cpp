// [round_down.value] The device code of round_down is exact for every input of up to 64 bits.
// REQUIRES: cccl-3.0
// PROVES:

#include "checked_assumptions.h"

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(RoundDown, cuda::round_down, RoundDownOracle);

TEST_PROBE void probe()
{
  prove<RoundDown, Pairs<NarrowOperands>>();
}
