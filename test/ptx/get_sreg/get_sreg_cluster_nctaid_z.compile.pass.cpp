// Generated from the get_sreg catalogue entry; do not edit.
// [ptx.get_sreg] [ptx.instruction] get_sreg_cluster_nctaid_z() is mov.u32.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mov.u32 result, %cluster_nctaid.z;
TEST_PROBE uint32_t probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::get_sreg_cluster_nctaid_z()), uint32_t);
  return ptx::get_sreg_cluster_nctaid_z();
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(bool first, bool second, uint32_t* out)
{
  if (first)
  {
    out[0] = ptx::get_sreg_cluster_nctaid_z();
  }
  if (second)
  {
    out[1] = ptx::get_sreg_cluster_nctaid_z();
  }
}
#endif
