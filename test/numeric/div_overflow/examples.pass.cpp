// [div_overflow.value] [integer.constexpr] div_overflow gives these results in each configuration.
// REQUIRES: cccl-3.2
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
  CHECK(gives(cuda::div_overflow(given(-7), given(2)), -3, false));
  CHECK(gives(cuda::div_overflow(given(7U), given(2U)), 3, false));
  CHECK(gives(cuda::div_overflow(given(-2147483647 - 1), given(-1)), -2147483647 - 1, true));
  CHECK(gives(cuda::div_overflow<long long>(given(-2147483647 - 1), given(-1)), 2147483648LL, false));
  CHECK(gives(cuda::div_overflow<unsigned char>(given(600), given(2)), 44, true));
  CHECK(gives(cuda::div_overflow<int>(given(-8), given(2U)), -4, false));
  short result = 0;
  CHECK(!cuda::div_overflow(result, given(7), given(2)) && result == 3);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK(gives(cuda::div_overflow(given(halves(6, 4)), given(halves(0, 2))), halves(3, 2), false));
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
