// [ptx.shl] [ptx.values] shl shifts the bits of a class that is only aligned to one byte.
// REQUIRES: cccl-3.0
// LAUNCH: grid=512 emulated_grid=1 block=256 scratch=16384
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "sweep_shl.inc"

int main(int, char**)
{
  test::Sweep sweep(test::Effort::brief);
  sweep_shl<test::Unaligned<2>>(sweep);
  sweep_shl<test::Unaligned<4>>(sweep);
  sweep_shl<test::Unaligned<8>>(sweep);
  return 0;
}
