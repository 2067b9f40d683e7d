// [bit_reverse.value] [integer.constexpr] bit_reverse gives these results in each configuration.
// REQUIRES: cccl-3.0
// MODES: host, nvrtc
// BUILDS: optimised, assertions, debug
// CONFIGURATIONS:

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

template <class Given>
TEST_FUNC constexpr bool examples(Given given)
{
  CHECK_EQ(cuda::bit_reverse(given(1U)), 0x80000000U);
  CHECK_EQ(cuda::bit_reverse(given(0x12345678U)), 0x1e6a2c48U);
  CHECK_EQ(cuda::bit_reverse(given(uint8_t{0x03})), 0xc0);
  CHECK_EQ(cuda::bit_reverse(given(uint16_t{0x0102})), 0x4080);
  CHECK_EQ(cuda::bit_reverse(given(0xf0ULL)), 0x0f00000000000000ULL);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK_EQ(cuda::bit_reverse(given(halves(1, 2))), halves(1ULL << 62, 1ULL << 63));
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
