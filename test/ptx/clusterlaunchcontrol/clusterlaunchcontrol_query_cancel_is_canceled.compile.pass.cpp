// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.instruction] clusterlaunchcontrol_query_cancel_is_canceled(uint4) is clusterlaunchcontrol.query_cancel.is_canceled.pred.b128.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 result, response;
TEST_PROBE bool probe(uint4 response)
{
  ASSERT_SAME_TYPE(decltype(ptx::clusterlaunchcontrol_query_cancel_is_canceled(response)), bool);
  return ptx::clusterlaunchcontrol_query_cancel_is_canceled(response);
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(uint4 response, bool first, bool second, bool* out)
{
  if (first)
  {
    out[0] = ptx::clusterlaunchcontrol_query_cancel_is_canceled(response);
  }
  if (second)
  {
    out[1] = ptx::clusterlaunchcontrol_query_cancel_is_canceled(response);
  }
}
#endif
