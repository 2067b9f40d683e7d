// [fast_mod_div.value] fast_mod_div gives these results in each configuration.
// REQUIRES: cccl-3.1
// MODES: host, nvrtc
// BUILDS: optimised, assertions, debug
// CONFIGURATIONS:

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

template <class Given>
TEST_FUNC void examples(Given given)
{
  const cuda::fast_mod_div<int> seven(given(7));
  const cuda::fast_mod_div<unsigned long long> ten(given(10ULL));
  CHECK_EQ(given(45) / seven, 6);
  CHECK_EQ(given(45) % seven, 3);
  CHECK_EQ(cuda::div(given(2147483647), seven).first, 306783378);
  CHECK_EQ(cuda::div(given(2147483647), seven).second, 1);
  CHECK_EQ(static_cast<int>(seven), 7);
  CHECK_EQ(given(18446744073709551615ULL) / ten, 1844674407370955161ULL);
  CHECK_EQ(given(9) / cuda::fast_mod_div<int>(given(1)), 9);
}

int main(int, char**)
{
  examples(test::integers::AsConstants());
  examples(test::integers::AsVariables());
  return 0;
}
