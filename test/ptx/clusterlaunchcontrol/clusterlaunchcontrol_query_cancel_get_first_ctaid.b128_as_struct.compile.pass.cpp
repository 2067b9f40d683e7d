// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.types] clusterlaunchcontrol_query_cancel_get_first_ctaid(uint32_t[4], Halves) is clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128.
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

// EMITS: clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128 {ctaid[0..3]}, response;
TEST_PROBE void probe(uint32_t (&ctaid)[4], Halves response)
{
  ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid(ctaid, response);
}
