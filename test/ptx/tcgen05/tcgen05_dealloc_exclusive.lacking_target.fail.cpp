// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.targets] [ptx.unlisted] tcgen05_dealloc_exclusive does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t taddr, uint32_t columns)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_dealloc_exclusive_}} {{rejected call to tcgen05_dealloc_exclusive}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_dealloc_exclusive(ptx::cta_group_1, taddr, columns);
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_dealloc_exclusive_}} {{rejected call to tcgen05_dealloc_exclusive}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_dealloc_exclusive(ptx::cta_group_2, taddr, columns);
}
