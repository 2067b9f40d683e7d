// [round_up.result_type] [round_up.operands] round_up returns the common type of the underlying types.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

template <class A, class B>
struct ReturnsCommonType
{
  ASSERT_SAME_TYPE(decltype(cuda::round_up(A(), B())), Common<A, B>);
};

static_assert(holds_for_all<ReturnsCommonType, Operands, Operands>);
