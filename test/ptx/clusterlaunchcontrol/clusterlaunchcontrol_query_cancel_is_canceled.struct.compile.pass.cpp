// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.types] clusterlaunchcontrol_query_cancel_is_canceled(Halves) is clusterlaunchcontrol.query_cancel.is_canceled.pred.b128.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(16) Halves
{
  uint64_t low;
  uint64_t high;
};

// EMITS: clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 result, response;
TEST_PROBE bool probe(Halves response)
{
  return ptx::clusterlaunchcontrol_query_cancel_is_canceled(response);
}
