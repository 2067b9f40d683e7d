// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.arguments] clusterlaunchcontrol_query_cancel_get_first_ctaid rejects an array whose length no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t (&ctaid)[5], uint4 response)
{
  // expected-error@+1 {{rejected call to clusterlaunchcontrol_query_cancel_get_first_ctaid}}
  ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid(ctaid, response);
}
