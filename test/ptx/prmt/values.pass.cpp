// [ptx.prmt] [ptx.values] prmt picks the bytes that its mode and selector name.
// REQUIRES: cccl-3.0
// LAUNCH: grid=512 emulated_grid=1 block=256 scratch=16384
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "sweep_prmt.inc"

int main(int, char**)
{
  test::Sweep sweep;
  sweep_prmt<uint32_t>(sweep);
  return 0;
}
