// [ptx.get_sreg] [ptx.values] The warp and multiprocessor registers say where a thread runs.
// REQUIRES: cccl-2.8
// LAUNCH: grid=300 block=96
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  CHECK_LIVE_REGISTER(cuda::ptx::get_sreg_warpid(), 32, warpid);
  CHECK_LIVE_REGISTER(cuda::ptx::get_sreg_smid(), 32, smid);
  CHECK_EQ(cuda::ptx::get_sreg_nwarpid(), RAW_REGISTER_32(nwarpid));
  CHECK_EQ(cuda::ptx::get_sreg_nsmid(), RAW_REGISTER_32(nsmid));
  CHECK(cuda::ptx::get_sreg_warpid() < cuda::ptx::get_sreg_nwarpid());
  CHECK(cuda::ptx::get_sreg_smid() < cuda::ptx::get_sreg_nsmid());
  return 0;
}
