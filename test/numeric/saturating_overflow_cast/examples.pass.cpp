// [saturating_overflow_cast.value] [integer.constexpr] saturating_overflow_cast gives these results in each configuration.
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
  CHECK(gives(cuda::saturating_overflow_cast<short>(given(-5)), -5, false));
  CHECK(gives(cuda::saturating_overflow_cast<unsigned char>(given(300)), 255, true));
  CHECK(gives(cuda::saturating_overflow_cast<unsigned>(given(-1)), 0, true));
  CHECK(gives(cuda::saturating_overflow_cast<int>(given(2147483648U)), 2147483647, true));
  CHECK(gives(cuda::saturating_overflow_cast<signed char>(given(-200)), -128, true));
  return true;
}

static_assert(examples(test::integers::AsConstants()));

int main(int, char**)
{
  examples(test::integers::AsConstants());
  examples(test::integers::AsVariables());
  return 0;
}
