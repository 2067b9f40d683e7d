// [ptx.shr] [ptx.signature] [ptx.values] shr shifts both long and long long arithmetically.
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
  sweep_shr<long, Signed::yes>(sweep);
  sweep_shr<long long, Signed::yes>(sweep);
  return 0;
}
