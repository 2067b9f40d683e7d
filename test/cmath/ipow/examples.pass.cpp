// [ipow.value] [integer.constexpr] ipow gives these results in each configuration.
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
  CHECK_EQ(cuda::ipow(given(0), given(0)), 1);
  CHECK_EQ(cuda::ipow(given(2), given(10)), 1024);
  CHECK_EQ(cuda::ipow(given(-3), given(3)), -27);
  CHECK_EQ(cuda::ipow(given(-1), given(1000)), 1);
  CHECK_EQ(cuda::ipow(given(5), given(-1)), 0);
  CHECK_EQ(cuda::ipow(given(10ULL), given(19U)), 10000000000000000000ULL);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK_EQ(cuda::ipow(given(halves(1, 1)), given(1)), halves(1, 1));
  CHECK_EQ(cuda::ipow(given(halves(0, 3ULL << 40)), given(2)), halves(9 << 16, 0));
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
