// [ptx.bfind] The bare bfind.s64 and bfind.u64 take both long and long long.
// LAUNCH: grid=512 emulated_grid=1 block=256 scratch=16384
// BUILDS: optimised, assertions, debug

#include "gpu/drivers.h"
#include "test_macros.h"

using test::model::Signed;

template <class T>
TEST_DEVICE void sweep_bfind(test::Sweep& sweep)
{
  const auto evaluate = [](test::Operands in) -> test::Results
  {
    constexpr Signed is_signed = T(-1) < T(0) ? Signed::yes : Signed::no;
    uint32_t position = 0;
    if constexpr (is_signed == Signed::yes)
      asm("bfind.s64 %0, %1;" : "=r"(position) : "l"(test::from_bits<T>(in.a)));
    else
      asm("bfind.u64 %0, %1;" : "=r"(position) : "l"(test::from_bits<T>(in.a)));
    return {position, test::model::bfind(in.a, 64, is_signed)};
  };
  sweep.check<test::ValueInputs<64>>("bfind", test::type_name<T>(), evaluate);
}

int main(int, char**)
{
  test::Sweep sweep(test::Effort::brief);
  sweep_bfind<long>(sweep);
  sweep_bfind<unsigned long>(sweep);
  sweep_bfind<long long>(sweep);
  sweep_bfind<unsigned long long>(sweep);
  return 0;
}
