// [ptx.prmt] [ptx.values] prmt takes the bits of a 4-byte class that is only aligned to one byte.
// REQUIRES: cccl-3.0
// LAUNCH: grid=512 emulated_grid=1 block=256 scratch=16384
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "sweep_prmt.inc"

int main(int, char**)
{
  test::Sweep sweep(test::Effort::brief);
  sweep_prmt<test::Unaligned<4>>(sweep);
  return 0;
}
