// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.targets] tcgen05_mma_ws_tmem_a_collector_b0_discard does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: not sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t idesc, bool accumulate)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_mma_ws_tmem_a_collector_b0_discard_}} {{rejected call to tcgen05_mma_ws_tmem_a_collector_b0_discard}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_mma_ws_tmem_a_collector_b0_discard(ptx::cta_group_1, ptx::kind_f16, d_tmem, a_tmem, b_desc, idesc,
                                                  accumulate);
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_mma_ws_tmem_a_collector_b0_discard_}} {{rejected call to tcgen05_mma_ws_tmem_a_collector_b0_discard}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_mma_ws_tmem_a_collector_b0_discard(ptx::cta_group_1, ptx::kind_tf32, d_tmem, a_tmem, b_desc, idesc,
                                                  accumulate);
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_mma_ws_tmem_a_collector_b0_discard_}} {{rejected call to tcgen05_mma_ws_tmem_a_collector_b0_discard}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_mma_ws_tmem_a_collector_b0_discard(ptx::cta_group_1, ptx::kind_f8f6f4, d_tmem, a_tmem, b_desc, idesc,
                                                  accumulate);
}

TEST_PROBE void probe_2(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t idesc, bool accumulate,
                        uint64_t zero_columns)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_mma_ws_tmem_a_collector_b0_discard_}} {{rejected call to tcgen05_mma_ws_tmem_a_collector_b0_discard}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_mma_ws_tmem_a_collector_b0_discard(ptx::cta_group_1, ptx::kind_f16, d_tmem, a_tmem, b_desc, idesc,
                                                  accumulate, zero_columns);
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_mma_ws_tmem_a_collector_b0_discard_}} {{rejected call to tcgen05_mma_ws_tmem_a_collector_b0_discard}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_mma_ws_tmem_a_collector_b0_discard(ptx::cta_group_1, ptx::kind_tf32, d_tmem, a_tmem, b_desc, idesc,
                                                  accumulate, zero_columns);
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_mma_ws_tmem_a_collector_b0_discard_}} {{rejected call to tcgen05_mma_ws_tmem_a_collector_b0_discard}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_mma_ws_tmem_a_collector_b0_discard(ptx::cta_group_1, ptx::kind_f8f6f4, d_tmem, a_tmem, b_desc, idesc,
                                                  accumulate, zero_columns);
}
