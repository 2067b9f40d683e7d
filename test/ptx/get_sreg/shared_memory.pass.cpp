// [ptx.get_sreg] [ptx.values] The dynamic shared memory size is the launch's, and the total takes it in.
// REQUIRES: cccl-2.8
// LAUNCH: shared=3000
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  // The total is rounded up to an allocation unit, and 3000 is no multiple of one, so the two differ.
  CHECK_EQ(cuda::ptx::get_sreg_dynamic_smem_size(), 3000);
  CHECK_EQ(cuda::ptx::get_sreg_total_smem_size(), RAW_REGISTER_32(total_smem_size));
  CHECK(cuda::ptx::get_sreg_total_smem_size() >= 3000);
  return 0;
}
