// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.targets] clusterlaunchcontrol_try_cancel does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: not sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* response, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_clusterlaunchcontrol_try_cancel_}} {{rejected call to clusterlaunchcontrol_try_cancel}} {{if cccl-3.4: target lacks clusterlaunchcontrol}}
  ptx::clusterlaunchcontrol_try_cancel(response, bar);
}
