// [ptx.st] The bare instruction stores a class that is only aligned to one byte, once its bits have been copied out.
// REQUIRES: ptx-isa-8.3
// TARGETS: sm_70+
// LAUNCH: block=32 launches=2 scratch=4096
// BUILDS: optimised, assertions, debug

#include "gpu/drivers.h"
#include "test_macros.h"

template <unsigned Size>
TEST_DEVICE void check_store()
{
  using T = test::Unaligned<Size>;
  const T value = test::value_to_store<T>();
  uint64_t bits[2] = {};
  memcpy(bits, &value, Size);
  const size_t address = __cvta_generic_to_global(test::cell_part<T>());
  if constexpr (Size == 2)
    asm volatile("st.global.b16 [%0], %1;" ::"l"(address), "h"(static_cast<uint16_t>(bits[0])) : "memory");
  else if constexpr (Size == 4)
    asm volatile("st.global.b32 [%0], %1;" ::"l"(address), "r"(static_cast<uint32_t>(bits[0])) : "memory");
  else if constexpr (Size == 8)
    asm volatile("st.global.b64 [%0], %1;" ::"l"(address), "l"(bits[0]) : "memory");
  else
    asm volatile("{ .reg .b128 v; mov.b128 v, {%1, %2}; st.global.b128 [%0], v; }" ::"l"(address), "l"(bits[0]),
                 "l"(bits[1])
                 : "memory");
  test::check_stored<T>("the bare st");
}

int main(int, char**)
{
  if (!test::cells_ready())
    return 0;

  check_store<2>();
  check_store<4>();
  check_store<8>();
  check_store<16>();
  return 0;
}
