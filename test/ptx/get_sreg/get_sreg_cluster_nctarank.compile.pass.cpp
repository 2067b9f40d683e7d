// Generated from the get_sreg catalogue entry; do not edit.
// [ptx.get_sreg] [ptx.instruction] get_sreg_cluster_nctarank() is mov.u32.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mov.u32 result, %cluster_nctarank;
TEST_PROBE uint32_t probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::get_sreg_cluster_nctarank()), uint32_t);
  return ptx::get_sreg_cluster_nctarank();
}
