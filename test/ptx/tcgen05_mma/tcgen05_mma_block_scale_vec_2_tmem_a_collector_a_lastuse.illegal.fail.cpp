// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.arguments] tcgen05_mma_block_scale_vec_2_tmem_a_collector_a_lastuse rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.7
// TARGETS: sm_100a

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t idesc, uint32_t scale_a,
                      uint32_t scale_b, bool accumulate)
{
  // expected-error@+1 {{rejected call to tcgen05_mma_block_scale_vec_2_tmem_a_collector_a_lastuse}}
  ptx::tcgen05_mma_block_scale_vec_2_tmem_a_collector_a_lastuse(ptx::kind_mxf8f6f4, ptx::cta_group_1, d_tmem, a_tmem,
                                                                b_desc, idesc, scale_a, scale_b, accumulate);
  // expected-error@+1 {{rejected call to tcgen05_mma_block_scale_vec_2_tmem_a_collector_a_lastuse}}
  ptx::tcgen05_mma_block_scale_vec_2_tmem_a_collector_a_lastuse(ptx::kind_mxf8f6f4, ptx::cta_group_2, d_tmem, a_tmem,
                                                                b_desc, idesc, scale_a, scale_b, accumulate);
}
