// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.instruction] clusterlaunchcontrol_query_cancel_get_first_ctaid(uint32_t[4], uint4) is clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128 {ctaid[0..3]}, response;
TEST_PROBE void probe(uint32_t (&ctaid)[4], uint4 response)
{
  ASSERT_SAME_TYPE(decltype(ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid(ctaid, response)), void);
  ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid(ctaid, response);
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(uint32_t (&ctaid)[4], uint4 response, bool first, bool second)
{
  if (first)
  {
    ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid(ctaid, response);
  }
  if (second)
  {
    ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid(ctaid, response);
  }
}
#endif
