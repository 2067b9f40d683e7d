// [ceil_ilog2.value] [integer.constexpr] ceil_ilog2 gives these results in each configuration.
// REQUIRES: cccl-3.1
// MODES: host, nvrtc
// BUILDS: optimised, assertions, debug
// CONFIGURATIONS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

template <class Given>
TEST_FUNC constexpr bool examples(Given given)
{
  CHECK_EQ(cuda::ceil_ilog2(given(1)), 0);
  CHECK_EQ(cuda::ceil_ilog2(given(8)), 3);
  CHECK_EQ(cuda::ceil_ilog2(given(9)), 4);
  CHECK_EQ(cuda::ceil_ilog2(given(4294967295U)), 32);
  CHECK_EQ(cuda::ceil_ilog2(given(1099511627777LL)), 41);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK_EQ(cuda::ceil_ilog2(given(halves(1, 1))), 65);
#endif
  return true;
}

static_assert(examples(test::integers::AsConstants()));

int main(int, char**)
{
  examples(test::integers::AsConstants());
  examples(test::integers::AsVariables());
  return 0;
}
