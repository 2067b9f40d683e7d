// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.types] clusterlaunchcontrol_query_cancel_is_canceled(Bytes) is clusterlaunchcontrol.query_cancel.is_canceled.pred.b128.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[16];
};

// EMITS: clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 result, response;
// UNALIGNED: response
TEST_PROBE bool probe(const Bytes& response)
{
  return ptx::clusterlaunchcontrol_query_cancel_is_canceled(response);
}
