// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.targets] tcgen05_shift_down does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: not sm_100a sm_101a sm_103a sm_107a sm_110a

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_shift_down_}} {{rejected call to tcgen05_shift_down}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_shift_down(ptx::cta_group_1, taddr);
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_shift_down_}} {{rejected call to tcgen05_shift_down}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_shift_down(ptx::cta_group_2, taddr);
}
