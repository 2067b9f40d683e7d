// Generated from the get_sreg catalogue entry; do not edit.
// [ptx.get_sreg] [ptx.instruction] get_sreg_aggr_smem_size() is mov.u32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mov.u32 result, %aggr_smem_size;
TEST_PROBE uint32_t probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::get_sreg_aggr_smem_size()), uint32_t);
  return ptx::get_sreg_aggr_smem_size();
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(bool first, bool second, uint32_t* out)
{
  if (first)
  {
    out[0] = ptx::get_sreg_aggr_smem_size();
  }
  if (second)
  {
    out[1] = ptx::get_sreg_aggr_smem_size();
  }
}
#endif
