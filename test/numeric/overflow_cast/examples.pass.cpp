// [overflow_cast.value] [integer.constexpr] overflow_cast gives these results in each configuration.
// REQUIRES: cccl-3.0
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
  CHECK(gives(cuda::overflow_cast<short>(given(-5)), -5, false));
  CHECK(gives(cuda::overflow_cast<unsigned char>(given(300)), 44, true));
  CHECK(gives(cuda::overflow_cast<unsigned>(given(-1)), 4294967295U, true));
  CHECK(gives(cuda::overflow_cast<int>(given(2147483648U)), -2147483647 - 1, true));
  CHECK(gives(cuda::overflow_cast<long long>(given(4294967295U)), 4294967295LL, false));
  return true;
}

static_assert(examples(test::integers::AsConstants()));

int main(int, char**)
{
  examples(test::integers::AsConstants());
  examples(test::integers::AsVariables());
  return 0;
}
