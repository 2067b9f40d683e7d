// [ptx.get_sreg] [ptx.values] Without a cluster launch, each block is a cluster of its own.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: sm_90+
// LAUNCH: grid=4,3,2 block=9
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "check_cluster.inc"

int main(int, char**)
{
  CHECK_EQ(cuda::ptx::get_sreg_is_explicit_cluster(), false);
  check_cluster(dim3(1, 1, 1));
  return 0;
}
