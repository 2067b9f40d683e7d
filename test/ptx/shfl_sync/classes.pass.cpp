// [ptx.shfl_sync] [ptx.signature] [ptx.values] A 4-byte class or enumeration keeps its bits.
// REQUIRES: cccl-3.0
// LAUNCH: grid=256 emulated_grid=8 block=256
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "check_shfl_sync.inc"

int main(int, char**)
{
  check_shfl_sync<test::Halves<int16_t>>();
  check_shfl_sync<test::Enum<int32_t>>();
  check_shfl_sync<test::Unaligned<4>>();
  return 0;
}
