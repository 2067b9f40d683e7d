// Generated from the get_sreg catalogue entry; do not edit.
// [ptx.get_sreg] [ptx.instruction] get_sreg_ctaid_z() is mov.u32.
// REQUIRES: cccl-2.8, ptx-isa-2.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mov.u32 result, %ctaid.z;
TEST_PROBE uint32_t probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::get_sreg_ctaid_z()), uint32_t);
  return ptx::get_sreg_ctaid_z();
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(bool first, bool second, uint32_t* out)
{
  if (first)
  {
    out[0] = ptx::get_sreg_ctaid_z();
  }
  if (second)
  {
    out[1] = ptx::get_sreg_ctaid_z();
  }
}
#endif
