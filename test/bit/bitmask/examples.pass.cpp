// [bitmask.value] [integer.constexpr] bitmask gives these results in each configuration.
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
  CHECK_EQ(cuda::bitmask<unsigned>(given(4), given(8)), 0xff0);
  CHECK_EQ(cuda::bitmask<unsigned>(given(0), given(32)), 0xffffffffU);
  CHECK_EQ(cuda::bitmask<unsigned>(given(32), given(0)), 0);
  CHECK_EQ(cuda::bitmask<uint8_t>(given(7), given(1)), 0x80);
  CHECK_EQ(cuda::bitmask<uint64_t>(given(30), given(4)), 0x3c0000000ULL);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK_EQ(cuda::bitmask<__uint128_t>(given(62), given(4)), halves(3, 3ULL << 62));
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
