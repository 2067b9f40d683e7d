// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.targets] [ptx.unlisted] tcgen05_alloc_exclusive does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* dst, uint32_t columns)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_alloc_exclusive_}} {{rejected call to tcgen05_alloc_exclusive}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_alloc_exclusive(ptx::cta_group_1, dst, columns);
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_alloc_exclusive_}} {{rejected call to tcgen05_alloc_exclusive}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_alloc_exclusive(ptx::cta_group_2, dst, columns);
}
