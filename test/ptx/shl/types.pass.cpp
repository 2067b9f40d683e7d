// [ptx.shl] [ptx.values] shl shifts the bits of any type of 2, 4 or 8 bytes.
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
  sweep_shl<int16_t>(sweep);
  sweep_shl<test::Halves<int8_t>>(sweep);
  sweep_shl<int32_t>(sweep);
  sweep_shl<float>(sweep);
  sweep_shl<test::Enum<uint32_t>>(sweep);
  sweep_shl<test::Halves<int16_t>>(sweep);
  sweep_shl<long>(sweep);
  sweep_shl<long long>(sweep);
  sweep_shl<unsigned long long>(sweep);
  sweep_shl<double>(sweep);
  sweep_shl<char*>(sweep);
  sweep_shl<test::Halves<float>>(sweep);
  return 0;
}
