// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.types] clusterlaunchcontrol_query_cancel_get_first_ctaid_x(uint4) is clusterlaunchcontrol.query_cancel.get_first_ctaid::x.b32.b128.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS: clusterlaunchcontrol.query_cancel.get_first_ctaid::x.b32.b128 result, response;
TEST_PROBE Halves probe(uint4 response)
{
  ASSERT_SAME_TYPE(decltype(ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid_x<Halves>(response)), Halves);
  return ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid_x<Halves>(response);
}
