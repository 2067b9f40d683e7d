// [ceil_div.value] [ceil_div.constexpr] ceil_div is exact in constant evaluation for an enumeration as the dividend.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_DIVISION_FUNCTION(CeilDiv, cuda::ceil_div, CeilDivOracle);

static_assert(is_right_in_constant_evaluation<CeilDiv, Pairs<Enums, Operands>>);
