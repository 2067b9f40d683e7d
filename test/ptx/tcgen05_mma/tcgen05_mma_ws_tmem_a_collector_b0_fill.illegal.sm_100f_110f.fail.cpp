// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.arguments] tcgen05_mma_ws_tmem_a_collector_b0_fill rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t idesc, bool accumulate)
{
  // expected-error@+1 {{rejected call to tcgen05_mma_ws_tmem_a_collector_b0_fill}}
  ptx::tcgen05_mma_ws_tmem_a_collector_b0_fill(ptx::cta_group_2, ptx::kind_f16, d_tmem, a_tmem, b_desc, idesc,
                                               accumulate);
}

TEST_PROBE void probe_2(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t idesc, bool accumulate,
                        uint64_t zero_columns)
{
  // expected-error@+1 {{rejected call to tcgen05_mma_ws_tmem_a_collector_b0_fill}}
  ptx::tcgen05_mma_ws_tmem_a_collector_b0_fill(ptx::cta_group_2, ptx::kind_f16, d_tmem, a_tmem, b_desc, idesc,
                                               accumulate, zero_columns);
}
