// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.arguments] clusterlaunchcontrol_query_cancel_get_first_ctaid_z rejects a type whose size no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes7
{
  unsigned char bytes[7];
};

struct Bytes50
{
  unsigned char bytes[50];
};

TEST_PROBE void probe(uint4 response)
{
  // expected-error@+1 {{rejected call to clusterlaunchcontrol_query_cancel_get_first_ctaid_z}}
  (void)ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid_z<Bytes7>(response);
}

TEST_PROBE void probe_2(Bytes7 response)
{
  // expected-error@+1 {{rejected call to clusterlaunchcontrol_query_cancel_get_first_ctaid_z}}
  (void)ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid_z<uint32_t>(response);
}

TEST_PROBE void probe_3(Bytes50 response)
{
  // expected-error@+1 {{rejected call to clusterlaunchcontrol_query_cancel_get_first_ctaid_z}}
  (void)ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid_z<uint32_t>(response);
}
