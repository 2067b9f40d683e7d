// [ceil_div.value] [ceil_div.constexpr] ceil_div of a signed by a huge unsigned constant is exact.
// REQUIRES: cccl-2.8

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(CeilDiv, cuda::ceil_div, CeilDivOracle);

static_assert(is_right_in_constant_evaluation<CeilDiv, HugeDivisorPairs>);
