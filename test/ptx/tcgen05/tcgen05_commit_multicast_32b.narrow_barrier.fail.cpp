// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.arguments] [ptx.unlisted] tcgen05_commit_multicast_32b rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to tcgen05_commit_multicast_32b}}
  ptx::tcgen05_commit_multicast_32b(ptx::cta_group_1, bar, cta_mask);
}
