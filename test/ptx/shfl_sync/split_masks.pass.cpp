// [ptx.shfl_sync] [ptx.values] [ptx.assertions] Two parts of a warp can shuffle at one call, each with its own mask.
// REQUIRES: cccl-3.0
// TARGETS: sm_70+
// LAUNCH: grid=256 emulated_grid=8 block=256
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "check_shfl_sync.inc"

int main(int, char**)
{
  test::check_half_warps(Shuffler<uint32_t>{}, test::type_name<uint32_t>());
  test::ShufflePlan plan{test::split_mask(), test::partial_masks};
  plan.up_past_lane_zero = false;
  check_shfl_sync<uint32_t>(plan);
  return 0;
}
