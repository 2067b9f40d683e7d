// [ptx.shl] [ptx.values] shl shifts zeros in, and a count of the width or more gives zero.
// REQUIRES: cccl-3.0
// LAUNCH: grid=512 emulated_grid=1 block=256 scratch=16384
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "sweep_shl.inc"

int main(int, char**)
{
  test::Sweep sweep;
  sweep_shl<uint16_t>(sweep);
  sweep_shl<uint32_t>(sweep);
  sweep_shl<uint64_t>(sweep);
  return 0;
}
