// [ptx.get_sreg] [ptx.values] The cluster registers describe clusters that extend in y and z.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: sm_90+
// LAUNCH: grid=7,10,12 block=9 cluster=1,2,4
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "check_cluster.inc"

int main(int, char**)
{
  CHECK_EQ(cuda::ptx::get_sreg_is_explicit_cluster(), true);
  check_cluster(dim3(1, 2, 4));
  return 0;
}
