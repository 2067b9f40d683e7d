// [is_power_of_two.value] [integer.constexpr] is_power_of_two gives these results in each configuration.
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
  CHECK_EQ(cuda::is_power_of_two(given(1)), true);
  CHECK_EQ(cuda::is_power_of_two(given(6)), false);
  CHECK_EQ(cuda::is_power_of_two(given(64)), true);
  CHECK_EQ(cuda::is_power_of_two(given(2147483648U)), true);
  CHECK_EQ(cuda::is_power_of_two(given(4294967297LL)), false);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK(cuda::is_power_of_two(given(halves(1, 0))));
  CHECK(!cuda::is_power_of_two(given(halves(1, 1))));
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
