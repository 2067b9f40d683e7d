// [round_up.value] [round_up.constexpr] round_up is exact in constant evaluation for every pair of types.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(RoundUp, cuda::round_up, RoundUpOracle);

static_assert(is_right_in_constant_evaluation<RoundUp, Pairs<Operands>>);
