// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.arguments] clusterlaunchcontrol_try_cancel_multicast rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* response, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to clusterlaunchcontrol_try_cancel_multicast}}
  ptx::clusterlaunchcontrol_try_cancel_multicast(response, bar);
}

TEST_PROBE void probe_2(void* response, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to clusterlaunchcontrol_try_cancel_multicast}}
  ptx::clusterlaunchcontrol_try_cancel_multicast(response, bar);
}
