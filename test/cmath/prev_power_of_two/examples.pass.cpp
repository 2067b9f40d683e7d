// [prev_power_of_two.value] [integer.constexpr] prev_power_of_two gives these results in each configuration.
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
  CHECK_EQ(cuda::prev_power_of_two(given(1)), 1);
  CHECK_EQ(cuda::prev_power_of_two(given(7)), 4);
  CHECK_EQ(cuda::prev_power_of_two(given(64)), 64);
  CHECK_EQ(cuda::prev_power_of_two(given(4294967295U)), 2147483648U);
  CHECK_EQ(cuda::prev_power_of_two(given(4294967297LL)), 4294967296LL);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK_EQ(cuda::prev_power_of_two(given(halves(3, 1))), halves(2, 0));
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
