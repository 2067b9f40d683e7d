// Generated from the get_sreg catalogue entry; do not edit.
// [ptx.get_sreg] [ptx.instruction] get_sreg_gridid() is mov.u64.
// REQUIRES: cccl-2.8, ptx-isa-3.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mov.u64 result, %gridid;
TEST_PROBE uint64_t probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::get_sreg_gridid()), uint64_t);
  return ptx::get_sreg_gridid();
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(bool first, bool second, uint64_t* out)
{
  if (first)
  {
    out[0] = ptx::get_sreg_gridid();
  }
  if (second)
  {
    out[1] = ptx::get_sreg_gridid();
  }
}
#endif
