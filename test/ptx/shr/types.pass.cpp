// [ptx.shr] [ptx.values] shr shifts zeros into the bits of any type that is not a signed integer.
// REQUIRES: cccl-3.0
// LAUNCH: grid=512 emulated_grid=1 block=256 scratch=16384
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "sweep_shr.inc"

int main(int, char**)
{
  test::Sweep sweep(test::Effort::brief);
  sweep_shr<char16_t, Signed::no>(sweep);
  sweep_shr<test::Halves<int8_t>, Signed::no>(sweep);
  sweep_shr<float, Signed::no>(sweep);
  sweep_shr<test::Enum<uint32_t>, Signed::no>(sweep);
  sweep_shr<test::Halves<int16_t>, Signed::no>(sweep);
  sweep_shr<unsigned long, Signed::no>(sweep);
  sweep_shr<unsigned long long, Signed::no>(sweep);
  sweep_shr<double, Signed::no>(sweep);
  sweep_shr<char*, Signed::no>(sweep);
  sweep_shr<test::Halves<float>, Signed::no>(sweep);
  return 0;
}
