// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.types] clusterlaunchcontrol_query_cancel_get_first_ctaid_y(Bytes) is clusterlaunchcontrol.query_cancel.get_first_ctaid::y.b32.b128.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[16];
};

// EMITS: clusterlaunchcontrol.query_cancel.get_first_ctaid::y.b32.b128 result, response;
// UNALIGNED: response
TEST_PROBE uint32_t probe(const Bytes& response)
{
  ASSERT_SAME_TYPE(decltype(ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid_y<uint32_t>(response)), uint32_t);
  return ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid_y<uint32_t>(response);
}
