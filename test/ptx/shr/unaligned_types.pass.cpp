// [ptx.shr] [ptx.values] shr shifts the bits of a class that is only aligned to one byte.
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
  sweep_shr<test::Unaligned<2>, Signed::no>(sweep);
  sweep_shr<test::Unaligned<4>, Signed::no>(sweep);
  sweep_shr<test::Unaligned<8>, Signed::no>(sweep);
  return 0;
}
