// [ptx.shfl_sync] With the bare instruction, two parts of a warp can shuffle at one call, each with its own mask.
// LAUNCH: grid=256 emulated_grid=8 block=256
// BUILDS: optimised, assertions, debug

#include "gpu/drivers.h"
#include "test_macros.h"

#include "raw_shuffler.inc"

int main(int, char**)
{
  test::check_half_warps(RawShuffler<uint32_t>{}, test::type_name<uint32_t>());
  test::check_shuffles(RawShuffler<uint32_t>{}, test::type_name<uint32_t>(), {test::split_mask(), test::partial_masks});
  return 0;
}
