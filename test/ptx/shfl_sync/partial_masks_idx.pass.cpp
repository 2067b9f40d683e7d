// [ptx.shfl_sync] [ptx.values] [ptx.assertions] Any part of a warp can shuffle by index.
// REQUIRES: cccl-3.0
// LAUNCH: grid=256 emulated_grid=8 block=256
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "check_shfl_sync.inc"

int main(int, char**)
{
  test::ShufflePlan plan{test::partial_mask(), test::partial_masks};
  plan.first_mode = Shuffle::idx;
  check_shfl_sync<uint32_t>(plan);
  return 0;
}
