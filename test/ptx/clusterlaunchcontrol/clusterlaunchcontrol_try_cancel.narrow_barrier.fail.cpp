// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.arguments] clusterlaunchcontrol_try_cancel rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* response, uint32_t* bar)
{
  // expected-error@+1 {{rejected call to clusterlaunchcontrol_try_cancel}}
  ptx::clusterlaunchcontrol_try_cancel(response, bar);
}
