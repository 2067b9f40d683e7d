// [bitfield_insert.value] [integer.constexpr] bitfield_insert gives these results in each configuration.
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
  CHECK_EQ(cuda::bitfield_insert(given(0x12345678U), given(0xabcdU), given(8), given(8)), 0x1234cd78);
  CHECK_EQ(cuda::bitfield_insert(given(1U), given(0xabcdU), given(0), given(32)), 0xabcd);
  CHECK_EQ(cuda::bitfield_insert(given(5U), given(7U), given(32), given(0)), 5);
  CHECK_EQ(cuda::bitfield_insert(given(uint8_t{0xff}), given(uint8_t{0}), given(2), given(3)), 0xe3);
  CHECK_EQ(cuda::bitfield_insert(given(1ULL), given(3ULL), given(62), given(2)), 0xc000000000000001ULL);
#if TEST_INTEGERS_HAVE_INT128
  using test::integers::halves;
  CHECK_EQ(cuda::bitfield_insert(given(halves(8, 1)), given(halves(0, 15)), given(63), given(3)),
           halves(11, (1ULL << 63) + 1));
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
