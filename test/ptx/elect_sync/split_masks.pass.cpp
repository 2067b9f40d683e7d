// [ptx.elect_sync] [ptx.values] Two parts of a warp that call with their own masks get one leader each.
// REQUIRES: cccl-3.1, ptx-isa-8.0
// TARGETS: sm_90+
// LAUNCH: grid=8 block=256
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "check_election.inc"

int main(int, char**)
{
  check_election(test::split_mask());
  return 0;
}
