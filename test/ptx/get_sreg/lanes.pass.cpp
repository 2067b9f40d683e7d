// [ptx.get_sreg] [ptx.values] The lane number and the lane masks are right in whole and in partial warps.
// REQUIRES: cccl-2.8
// LAUNCH: block=5,7,3
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  const uint32_t lane =
      (threadIdx.x + (blockDim.x * (threadIdx.y + (blockDim.y * threadIdx.z)))) % test::model::warp_size;
  CHECK_EQ(cuda::ptx::get_sreg_laneid(), lane);
  CHECK_EQ(cuda::ptx::get_sreg_lanemask_eq(), test::model::lanemask_eq(lane), "in lane ", lane);
  CHECK_EQ(cuda::ptx::get_sreg_lanemask_lt(), test::model::lanemask_lt(lane), "in lane ", lane);
  CHECK_EQ(cuda::ptx::get_sreg_lanemask_le(), test::model::lanemask_le(lane), "in lane ", lane);
  CHECK_EQ(cuda::ptx::get_sreg_lanemask_ge(), test::model::lanemask_ge(lane), "in lane ", lane);
  CHECK_EQ(cuda::ptx::get_sreg_lanemask_gt(), test::model::lanemask_gt(lane), "in lane ", lane);
  return 0;
}
