// [ptx.shfl_sync] [ptx.values] [ptx.assertions] A lane that looks below lane 0 keeps its value, whatever the mask.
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
  plan.last_mode = Shuffle::up;
  check_shfl_sync<uint32_t>(plan);
  return 0;
}
