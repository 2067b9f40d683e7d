// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.arguments] clusterlaunchcontrol_query_cancel_is_canceled rejects a type whose size no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes5
{
  unsigned char bytes[5];
};

struct Bytes49
{
  unsigned char bytes[49];
};

TEST_PROBE void probe(Bytes5 response)
{
  // expected-error@+1 {{rejected call to clusterlaunchcontrol_query_cancel_is_canceled}}
  (void)ptx::clusterlaunchcontrol_query_cancel_is_canceled(response);
}

TEST_PROBE void probe_2(Bytes49 response)
{
  // expected-error@+1 {{rejected call to clusterlaunchcontrol_query_cancel_is_canceled}}
  (void)ptx::clusterlaunchcontrol_query_cancel_is_canceled(response);
}
