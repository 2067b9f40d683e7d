// [ptx.shr] The bare shr.s64 shifts both long and long long arithmetically.
// LAUNCH: grid=512 emulated_grid=1 block=256 scratch=16384
// BUILDS: optimised, assertions, debug

#include "gpu/drivers.h"
#include "test_macros.h"

template <class T>
TEST_DEVICE void sweep_shr(test::Sweep& sweep)
{
  const auto evaluate = [](test::Operands in) -> test::Results
  {
    T shifted = 0;
    asm("shr.s64 %0, %1, %2;" : "=l"(shifted) : "l"(test::from_bits<T>(in.a)), "r"(in.b));
    return {test::to_bits(shifted), test::model::shr(in.a, in.b, 64, test::model::Signed::yes)};
  };
  sweep.check<test::ShiftInputs<64>>("shr.s64", test::value_type<T>(), evaluate, test::Gives::operand_type);
}

int main(int, char**)
{
  test::Sweep sweep(test::Effort::brief);
  sweep_shr<long>(sweep);
  sweep_shr<long long>(sweep);
  return 0;
}
