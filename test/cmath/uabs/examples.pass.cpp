// [uabs.value] [integer.constexpr] uabs gives these results in each configuration.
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
  CHECK_EQ(cuda::uabs(given(0)), 0);
  CHECK_EQ(cuda::uabs(given(-5)), 5);
  CHECK_EQ(cuda::uabs(given(7LL)), 7);
  CHECK_EQ(cuda::uabs(given(4294967295U)), 4294967295U);
  CHECK_EQ(cuda::uabs(given(-2147483647 - 1)), 2147483648U);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK_EQ(cuda::uabs(given(-(__int128_t{1} << 64))), halves(1, 0));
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
