// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.arguments] tcgen05_commit_multicast rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint64_t* bar, uint16_t cta_mask)
{
  // expected-error@+1 {{rejected call to tcgen05_commit_multicast}}
  ptx::tcgen05_commit_multicast(ptx::cta_group_1, bar, cta_mask);
}
