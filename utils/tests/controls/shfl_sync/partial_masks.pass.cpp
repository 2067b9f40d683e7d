// [ptx.shfl_sync] With the bare instruction, any part of a warp can shuffle by index, and look below lane 0.
// LAUNCH: grid=256 emulated_grid=8 block=256
// BUILDS: optimised, assertions, debug

#include "gpu/drivers.h"
#include "test_macros.h"

#include "raw_shuffler.inc"

int main(int, char**)
{
  test::check_shuffles(RawShuffler<uint32_t>{}, test::type_name<uint32_t>(),
                       {test::partial_mask(), test::partial_masks});
  return 0;
}
