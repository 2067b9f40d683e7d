// [ceil_div.noexcept] ceil_div is noexcept for every integer dividend.
// REQUIRES: cccl-2.8

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

template <class A, class B>
struct IsNoexcept
{
  ASSERT_NOEXCEPT(cuda::ceil_div(A(1), B(1)));
};

static_assert(holds_for_all<IsNoexcept, Integers, Operands>);
