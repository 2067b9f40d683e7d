// [ceil_div.result_type] Before CCCL 3.0, ceil_div returns the dividend's type.
// REQUIRES: cccl-2.8
// UNSUPPORTED: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

template <class A, class B>
struct ReturnsDividendType
{
  ASSERT_SAME_TYPE(decltype(cuda::ceil_div(A(), B())), A);
};

static_assert(holds_for_all<ReturnsDividendType, Integers, Operands>);
