// Generated from the clusterlaunchcontrol catalogue entry; do not edit.
// [ptx.clusterlaunchcontrol] [ptx.arguments] clusterlaunchcontrol_query_cancel_get_first_ctaid rejects a type whose size no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes3
{
  unsigned char bytes[3];
};

struct Bytes51
{
  unsigned char bytes[51];
};

TEST_PROBE void probe(Bytes3 (&ctaid)[4], uint4 response)
{
  // expected-error@+1 {{rejected call to clusterlaunchcontrol_query_cancel_get_first_ctaid}}
  ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid(ctaid, response);
}

TEST_PROBE void probe_2(Bytes51 (&ctaid)[4], uint4 response)
{
  // expected-error@+1 {{rejected call to clusterlaunchcontrol_query_cancel_get_first_ctaid}}
  ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid(ctaid, response);
}

TEST_PROBE void probe_3(uint32_t (&ctaid)[4], Bytes3 response)
{
  // expected-error@+1 {{rejected call to clusterlaunchcontrol_query_cancel_get_first_ctaid}}
  ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid(ctaid, response);
}

TEST_PROBE void probe_4(uint32_t (&ctaid)[4], Bytes51 response)
{
  // expected-error@+1 {{rejected call to clusterlaunchcontrol_query_cancel_get_first_ctaid}}
  ptx::clusterlaunchcontrol_query_cancel_get_first_ctaid(ctaid, response);
}
