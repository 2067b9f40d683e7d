// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.types] clusterlaunchcontrol_query_cancel_get_first_ctaid(Bytes[4], uint4) is clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128 {ctaid[0..3]}, response;
// UNALIGNED: ctaid
TEST_PROBE void probe(Bytes (&ctaid)[4], uint4 response)
{
  ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid(ctaid, response);
}
