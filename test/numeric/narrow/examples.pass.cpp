// [narrow.value] [integer.constexpr] narrow gives these results in each configuration.
// REQUIRES: cccl-3.1
// MODES: host, nvrtc
// BUILDS: optimised, assertions, debug
// CONFIGURATIONS:

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

template <class Given>
TEST_FUNC constexpr bool examples(Given given)
{
  CHECK_EQ(cuda::narrow<short>(given(-5)), -5);
  CHECK_EQ(cuda::narrow<unsigned char>(given(255)), 255);
  CHECK_EQ(cuda::narrow<int>(given(2147483647U)), 2147483647);
  CHECK_EQ(cuda::narrow<int>(given(2.0)), 2);
  CHECK_EQ(cuda::narrow<float>(given(16777216)), 16777216.0F);
  return true;
}

static_assert(examples(test::integers::AsConstants()));

int main(int, char**)
{
  examples(test::integers::AsConstants());
  examples(test::integers::AsVariables());
  return 0;
}
