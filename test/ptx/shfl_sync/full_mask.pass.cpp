// [ptx.shfl_sync] [ptx.values] [ptx.assertions] A whole warp reads the right lanes and gets the right predicate.
// REQUIRES: cccl-3.0
// LAUNCH: grid=256 emulated_grid=8 block=256
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "check_shfl_sync.inc"

int main(int, char**)
{
  check_shfl_sync<uint32_t>();
  check_shfl_sync<int32_t>();
  return 0;
}
