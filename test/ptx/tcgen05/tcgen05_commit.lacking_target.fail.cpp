// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.targets] tcgen05_commit does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: not sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_commit_}} {{rejected call to tcgen05_commit}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_commit(ptx::cta_group_1, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_commit_}} {{rejected call to tcgen05_commit}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_commit(ptx::cta_group_2, bar);
}
