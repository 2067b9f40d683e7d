// [ptx.get_sreg] [ptx.values] The thread and block registers describe a launch in which every size differs.
// REQUIRES: cccl-2.8
// LAUNCH: grid=4,6,2 block=5,7,3
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  CHECK_EQ(cuda::ptx::get_sreg_tid_x(), threadIdx.x);
  CHECK_EQ(cuda::ptx::get_sreg_tid_y(), threadIdx.y);
  CHECK_EQ(cuda::ptx::get_sreg_tid_z(), threadIdx.z);
  CHECK_EQ(cuda::ptx::get_sreg_ntid_x(), 5);
  CHECK_EQ(cuda::ptx::get_sreg_ntid_y(), 7);
  CHECK_EQ(cuda::ptx::get_sreg_ntid_z(), 3);
  CHECK_EQ(cuda::ptx::get_sreg_ctaid_x(), blockIdx.x);
  CHECK_EQ(cuda::ptx::get_sreg_ctaid_y(), blockIdx.y);
  CHECK_EQ(cuda::ptx::get_sreg_ctaid_z(), blockIdx.z);
  CHECK_EQ(cuda::ptx::get_sreg_nctaid_x(), 4);
  CHECK_EQ(cuda::ptx::get_sreg_nctaid_y(), 6);
  CHECK_EQ(cuda::ptx::get_sreg_nctaid_z(), 2);
  return 0;
}
