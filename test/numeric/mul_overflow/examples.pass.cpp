// [mul_overflow.value] [integer.constexpr] mul_overflow gives these results in each configuration.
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
  CHECK(gives(cuda::mul_overflow(given(-6), given(7)), -42, false));
  CHECK(gives(cuda::mul_overflow(given(65536), given(32768)), -2147483647 - 1, true));
  CHECK(gives(cuda::mul_overflow(given(-65536), given(32768)), -2147483647 - 1, false));
  CHECK(gives(cuda::mul_overflow<long long>(given(65536), given(65536)), 4294967296LL, false));
  CHECK(gives(cuda::mul_overflow<unsigned>(given(-1), given(1)), 4294967295U, true));
  CHECK(gives(cuda::mul_overflow<unsigned>(given(-1), given(0)), 0, false));
  short result = 0;
  CHECK(!cuda::mul_overflow(result, given(2), given(3)) && result == 6);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK(gives(cuda::mul_overflow(given(halves(0, ~0ULL)), given(halves(0, ~0ULL))), halves(~0ULL - 1, 1), false));
  CHECK(gives(cuda::mul_overflow(given(halves(1, 0)), given(halves(1, 1))), halves(1, 0), true));
  const auto most = static_cast<__int128_t>(halves(~0ULL >> 1, ~0ULL));
  CHECK(gives(cuda::mul_overflow(given(most), given(__int128_t{1})), most, false));
  CHECK(gives(cuda::mul_overflow(given(most), given(__int128_t{2})), -2, true));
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
