// [ceil_div.noexcept] ceil_div is noexcept for an enumeration as the dividend.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

template <class A, class B>
struct IsNoexcept
{
  ASSERT_NOEXCEPT(cuda::ceil_div(A(1), B(1)));
};

static_assert(holds_for_all<IsNoexcept, Enums, Operands>);
