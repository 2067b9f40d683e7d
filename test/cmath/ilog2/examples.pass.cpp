// [ilog2.value] [integer.constexpr] ilog2 gives these results in each configuration.
// REQUIRES: cccl-3.0
// MODES: host, nvrtc
// BUILDS: optimised, assertions, debug
// CONFIGURATIONS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

template <class Given>
TEST_FUNC constexpr bool examples(Given given)
{
  CHECK_EQ(cuda::ilog2(given(1)), 0);
  CHECK_EQ(cuda::ilog2(given(7)), 2);
  CHECK_EQ(cuda::ilog2(given(8)), 3);
  CHECK_EQ(cuda::ilog2(given(4294967295U)), 31);
  CHECK_EQ(cuda::ilog2(given(1099511627776LL)), 40);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK_EQ(cuda::ilog2(given(halves(1, 0))), 64);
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
