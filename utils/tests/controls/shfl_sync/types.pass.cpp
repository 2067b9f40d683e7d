// [ptx.shfl_sync] The bare instruction keeps the bits of a float, a class or an enumeration.
// LAUNCH: grid=256 emulated_grid=8 block=256
// BUILDS: optimised, assertions, debug

#include "gpu/drivers.h"
#include "test_macros.h"

#include "raw_shuffler.inc"

int main(int, char**)
{
  test::check_shuffles(RawShuffler<float>{}, test::value_type<float>(), {});
  test::check_shuffles(RawShuffler<test::Halves<int16_t>>{}, test::value_type<test::Halves<int16_t>>(), {});
  test::check_shuffles(RawShuffler<test::Enum<int32_t>>{}, test::value_type<test::Enum<int32_t>>(), {});
  return 0;
}
