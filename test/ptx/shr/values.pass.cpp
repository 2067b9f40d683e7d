// [ptx.shr] [ptx.values] shr shifts in zeros, or the sign of a signed integer, for any count.
// REQUIRES: cccl-3.0
// LAUNCH: grid=512 emulated_grid=1 block=256 scratch=16384
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "sweep_shr.inc"

int main(int, char**)
{
  test::Sweep sweep;
  sweep_shr<uint16_t, Signed::no>(sweep);
  sweep_shr<uint32_t, Signed::no>(sweep);
  sweep_shr<uint64_t, Signed::no>(sweep);
  sweep_shr<int16_t, Signed::yes>(sweep);
  sweep_shr<int32_t, Signed::yes>(sweep);
  sweep_shr<int64_t, Signed::yes>(sweep);
  return 0;
}
