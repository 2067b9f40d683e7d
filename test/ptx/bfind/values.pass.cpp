// [ptx.bfind] [ptx.values] bfind and bfind_shiftamt find the most significant non-sign bit.
// REQUIRES: cccl-3.0
// LAUNCH: grid=512 emulated_grid=1 block=256 scratch=16384
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "sweep_bfind.inc"

int main(int, char**)
{
  test::Sweep sweep;
  sweep_bfind<uint32_t>(sweep);
  sweep_bfind<int32_t>(sweep);
  sweep_bfind<uint64_t>(sweep);
  sweep_bfind<int64_t>(sweep);
  return 0;
}
