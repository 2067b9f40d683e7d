// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.targets] clusterlaunchcontrol_query_cancel_get_first_ctaid does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: not sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t (&ctaid)[4], uint4 response)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_clusterlaunchcontrol_query_cancel_get_first_ctaid_}} {{rejected call to clusterlaunchcontrol_query_cancel_get_first_ctaid}} {{if cccl-3.4: target lacks clusterlaunchcontrol}}
  ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid(ctaid, response);
}
