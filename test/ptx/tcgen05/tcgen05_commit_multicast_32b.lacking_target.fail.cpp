// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.targets] [ptx.unlisted] tcgen05_commit_multicast_32b does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_commit_multicast_32b_}} {{rejected call to tcgen05_commit_multicast_32b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_commit_multicast_32b(ptx::cta_group_1, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_commit_multicast_32b_}} {{rejected call to tcgen05_commit_multicast_32b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_commit_multicast_32b(ptx::cta_group_2, bar, cta_mask);
}
