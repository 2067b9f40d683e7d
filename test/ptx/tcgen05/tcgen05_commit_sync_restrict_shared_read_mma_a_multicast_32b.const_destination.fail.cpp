// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.arguments] [ptx.unlisted] tcgen05_commit_sync_restrict_shared_read_mma_a_multicast_32b rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to tcgen05_commit_sync_restrict_shared_read_mma_a_multicast_32b}}
  ptx::tcgen05_commit_sync_restrict_shared_read_mma_a_multicast_32b(ptx::cta_group_1, bar, cta_mask);
}
