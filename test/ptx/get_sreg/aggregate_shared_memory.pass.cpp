// [ptx.get_sreg] [ptx.values] The aggregate shared memory size takes in the launch's.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// LAUNCH: shared=3000
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  CHECK_EQ(cuda::ptx::get_sreg_aggr_smem_size(), RAW_REGISTER_32(aggr_smem_size));
  CHECK(cuda::ptx::get_sreg_aggr_smem_size() >= 3000);
  return 0;
}
