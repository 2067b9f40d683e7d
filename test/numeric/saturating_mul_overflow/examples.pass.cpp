// [saturating_mul_overflow.value] [integer.constexpr] saturating_mul_overflow gives these results in each configuration.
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
  CHECK(gives(cuda::saturating_mul_overflow(given(-6), given(7)), -42, false));
  CHECK(gives(cuda::saturating_mul_overflow(given(65536), given(32768)), 2147483647, true));
  CHECK(gives(cuda::saturating_mul_overflow(given(-65536), given(32769)), -2147483647 - 1, true));
  CHECK(gives(cuda::saturating_mul_overflow(given(65536U), given(65536U)), 4294967295U, true));
  return true;
}

static_assert(examples(test::integers::AsConstants()));

int main(int, char**)
{
  examples(test::integers::AsConstants());
  examples(test::integers::AsVariables());
  return 0;
}
