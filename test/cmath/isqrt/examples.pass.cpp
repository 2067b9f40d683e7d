// [isqrt.value] [integer.constexpr] isqrt gives these results in each configuration.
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
  CHECK_EQ(cuda::isqrt(given(0)), 0);
  CHECK_EQ(cuda::isqrt(given(15)), 3);
  CHECK_EQ(cuda::isqrt(given(16)), 4);
  CHECK_EQ(cuda::isqrt(given(4294967295U)), 65535);
  CHECK_EQ(cuda::isqrt(given(1000000000000LL)), 1000000);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK_EQ(cuda::isqrt(given(halves(4, 0))), 1ULL << 33);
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
