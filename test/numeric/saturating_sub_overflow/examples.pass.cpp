// [saturating_sub_overflow.value] [integer.constexpr] saturating_sub_overflow gives these results in each configuration.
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
  CHECK(gives(cuda::saturating_sub_overflow(given(2), given(5)), -3, false));
  CHECK(gives(cuda::saturating_sub_overflow(given(2U), given(5U)), 0, true));
  CHECK(gives(cuda::saturating_sub_overflow(given(-2147483647), given(2)), -2147483647 - 1, true));
  CHECK(gives(cuda::saturating_sub_overflow(given(2147483647), given(-1)), 2147483647, true));
  int result = 0;
  CHECK(!cuda::saturating_sub_overflow(result, given(5), given(3)) && result == 2);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK(gives(cuda::saturating_sub_overflow(given(halves(1, 0)), given(halves(0, 1))), ~0ULL, false));
  CHECK(gives(cuda::saturating_sub_overflow(given(halves(0, 1)), given(halves(0, 2))), 0, true));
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
