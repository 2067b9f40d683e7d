// [ptx.elect_sync] [ptx.values] Exactly one member is elected, and the same one each time.
// REQUIRES: cccl-3.1, ptx-isa-8.0
// TARGETS: sm_90+
// LAUNCH: grid=9 block=256
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "check_election.inc"

int main(int, char**)
{
  check_election(test::warp_index() < test::partial_masks ? test::partial_mask() : test::full_mask);
  return 0;
}
