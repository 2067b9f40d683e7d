// [bitfield_extract.value] [integer.constexpr] bitfield_extract gives these results in each configuration.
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
  CHECK_EQ(cuda::bitfield_extract(given(0x12345678U), given(8), given(12)), 0x456);
  CHECK_EQ(cuda::bitfield_extract(given(0x12345678U), given(0), given(32)), 0x12345678);
  CHECK_EQ(cuda::bitfield_extract(given(0x12345678U), given(32), given(0)), 0);
  CHECK_EQ(cuda::bitfield_extract(given(uint8_t{0xa5}), given(4), given(4)), 0xa);
  CHECK_EQ(cuda::bitfield_extract(given(0xabc00000000ULL), given(36), given(8)), 0xab);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK_EQ(cuda::bitfield_extract(given(halves(7, 1ULL << 63)), given(63), given(3)), 7);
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
