// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.targets] clusterlaunchcontrol_query_cancel_get_first_ctaid_z does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: not sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE uint32_t probe(uint4 response)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_clusterlaunchcontrol_query_cancel_get_first_ctaid_z_}} {{rejected call to clusterlaunchcontrol_query_cancel_get_first_ctaid_z}} {{if cccl-3.4: target lacks clusterlaunchcontrol}}
  return ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid_z<uint32_t>(response);
}
