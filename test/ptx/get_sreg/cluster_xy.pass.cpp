// [ptx.get_sreg] [ptx.values] The cluster registers describe clusters that extend in x and y.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: sm_90+
// LAUNCH: grid=8,15,7 block=9 cluster=2,3,1
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "check_cluster.inc"

int main(int, char**)
{
  CHECK_EQ(cuda::ptx::get_sreg_is_explicit_cluster(), true);
  check_cluster(dim3(2, 3, 1));
  return 0;
}
