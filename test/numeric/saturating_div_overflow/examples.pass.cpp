// [saturating_div_overflow.value] [integer.constexpr] saturating_div_overflow gives these results in each configuration.
// REQUIRES: cccl-3.4
// MODES: host, nvrtc
// BUILDS: optimised, assertions, debug
// CONFIGURATIONS:

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

using test::integers::gives;

template <class Given>
TEST_FUNC constexpr bool examples(Given given)
{
  CHECK(gives(cuda::saturating_div_overflow(given(-7), given(2)), -3, false));
  CHECK(gives(cuda::saturating_div_overflow(given(7U), given(2U)), 3, false));
  CHECK(gives(cuda::saturating_div_overflow(given(-2147483647 - 1), given(-1)), 2147483647, true));
  CHECK(gives(cuda::saturating_div_overflow(given(-2147483647 - 1), given(1)), -2147483647 - 1, false));
  int result = 0;
  CHECK(!cuda::saturating_div_overflow(result, given(7), given(2)) && result == 3);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK(gives(cuda::saturating_div_overflow(given(halves(6, 4)), given(halves(0, 2))), halves(3, 2), false));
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
