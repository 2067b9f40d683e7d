// [ptx.prmt] [ptx.values] prmt takes the bits of any 4-byte type.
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
  sweep_prmt<int32_t>(sweep);
  sweep_prmt<float>(sweep);
  sweep_prmt<test::Enum<uint32_t>>(sweep);
  sweep_prmt<test::Halves<int16_t>>(sweep);
  return 0;
}
