// Generated from the get_sreg catalogue entry; do not edit.
// [ptx.get_sreg] [ptx.targets] get_sreg_cluster_ctaid_x does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE uint32_t probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_get_sreg_cluster_ctaid_x_}} {{rejected call to get_sreg_cluster_ctaid_x}} {{if cccl-3.4: target lacks mov}}
  return ptx::get_sreg_cluster_ctaid_x();
}
