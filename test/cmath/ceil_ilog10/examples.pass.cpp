// [ceil_ilog10.value] [integer.constexpr] ceil_ilog10 gives these results in each configuration.
// REQUIRES: cccl-3.5
// MODES: host, nvrtc
// BUILDS: optimised, assertions, debug
// CONFIGURATIONS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

template <class Given>
TEST_FUNC constexpr bool examples(Given given)
{
  CHECK_EQ(cuda::ceil_ilog10(given(1)), 0);
  CHECK_EQ(cuda::ceil_ilog10(given(100)), 2);
  CHECK_EQ(cuda::ceil_ilog10(given(101)), 3);
  CHECK_EQ(cuda::ceil_ilog10(given(4294967295U)), 10);
  CHECK_EQ(cuda::ceil_ilog10(given(10000000000000000000ULL)), 19);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK_EQ(cuda::ceil_ilog10(given(halves(1, 0))), 20);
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
