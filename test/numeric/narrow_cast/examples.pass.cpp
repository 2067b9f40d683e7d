// [narrow_cast.value] [integer.constexpr] narrow_cast gives these results in each configuration.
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
  CHECK_EQ(cuda::narrow_cast<short>(given(-5)), -5);
  CHECK_EQ(cuda::narrow_cast<unsigned char>(given(300)), 44);
  CHECK_EQ(cuda::narrow_cast<unsigned>(given(-1)), 4294967295U);
  CHECK_EQ(cuda::narrow_cast<int>(given(2.75)), 2);
  return true;
}

static_assert(examples(test::integers::AsConstants()));

int main(int, char**)
{
  examples(test::integers::AsConstants());
  examples(test::integers::AsVariables());
  return 0;
}
