// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.instruction] [ptx.effects] clusterlaunchcontrol_try_cancel_multicast(void*, uint64_t*) is clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.multicast::cluster::all.b128.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f sm_120f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.multicast::cluster::all.b128
//   [shared(response)], [shared(bar)];
TEST_PROBE void probe(void* response, uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::clusterlaunchcontrol_try_cancel_multicast(response, bar)), void);
  ptx::clusterlaunchcontrol_try_cancel_multicast(response, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.multicast::cluster::all.b128
//   [shared(response)], [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(void* response, uint64_t* bar, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::clusterlaunchcontrol_try_cancel_multicast(response, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::clusterlaunchcontrol_try_cancel_multicast(response, bar);
  }
  *data += 1;
}
#endif
