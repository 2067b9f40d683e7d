// [mul_hi.value] [integer.constexpr] mul_hi gives these results in each configuration.
// REQUIRES: cccl-3.2
// MODES: host, nvrtc
// BUILDS: optimised, assertions, debug
// CONFIGURATIONS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

template <class Given>
TEST_FUNC constexpr bool examples(Given given)
{
  CHECK_EQ(cuda::mul_hi(given(3), given(4)), 0);
  CHECK_EQ(cuda::mul_hi(given(65536), given(65536)), 1);
  CHECK_EQ(cuda::mul_hi(given(4294967295U), given(4294967295U)), 4294967294U);
  CHECK_EQ(cuda::mul_hi(given(0x8000000000000000ULL), given(6ULL)), 3);
  CHECK_EQ(cuda::mul_hi(given(0x4000000000000000LL), given(12LL)), 3);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK_EQ(cuda::mul_hi(given(halves(~0ULL, ~0ULL)), given(halves(~0ULL, ~0ULL))), halves(~0ULL, ~0ULL - 1));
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
