// [round_down.noexcept] round_down is noexcept for every pair of types.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

template <class A, class B>
struct IsNoexcept
{
  ASSERT_NOEXCEPT(cuda::round_down(A(1), B(1)));
};

static_assert(holds_for_all<IsNoexcept, Operands, Operands>);
