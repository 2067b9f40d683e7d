// [round_down.value] [round_down.constexpr] round_down is exact in constant evaluation for every pair of types.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(RoundDown, cuda::round_down, RoundDownOracle);

static_assert(is_right_in_constant_evaluation<RoundDown, Pairs<Operands>>);
