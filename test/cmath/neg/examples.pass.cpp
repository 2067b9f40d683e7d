// [neg.value] [integer.constexpr] neg gives these results in each configuration.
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
  CHECK_EQ(cuda::neg(given(0)), 0);
  CHECK_EQ(cuda::neg(given(5)), -5);
  CHECK_EQ(cuda::neg(given(-5LL)), 5);
  CHECK_EQ(cuda::neg(given(1U)), 4294967295U);
  CHECK_EQ(cuda::neg(given(-2147483647 - 1)), -2147483647 - 1);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK_EQ(cuda::neg(given(halves(0, 1))), halves(~0ULL, ~0ULL));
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
