// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.instruction] [ptx.effects] tcgen05_mma_block_scale_vec_2_tmem_a_collector_a_use(kind_mxf4nvf4, cta_group_1, uint32_t, uint32_t, uint64_t, uint32_t, uint32_t, uint32_t, bool) is tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::use.
// REQUIRES: cccl-2.8, ptx-isa-8.7
// TARGETS: sm_100a
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::use [d_tmem], [a_tmem],
//   b_desc, idesc, [scale_a], [scale_b], accumulate;
TEST_PROBE void probe(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t idesc, uint32_t scale_a,
                      uint32_t scale_b, bool accumulate)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::tcgen05_mma_block_scale_vec_2_tmem_a_collector_a_use(
          ptx::kind_mxf4nvf4, ptx::cta_group_1, d_tmem, a_tmem, b_desc, idesc, scale_a, scale_b, accumulate)),
      void);
  ptx::tcgen05_mma_block_scale_vec_2_tmem_a_collector_a_use(ptx::kind_mxf4nvf4, ptx::cta_group_1, d_tmem, a_tmem,
                                                            b_desc, idesc, scale_a, scale_b, accumulate);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::use [d_tmem],
//   [a_tmem], b_desc, idesc, [scale_a], [scale_b], accumulate;
TEST_PROBE void repeated(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t idesc, uint32_t scale_a,
                         uint32_t scale_b, bool accumulate, uint32_t trips)
{
  ptx::tcgen05_mma_block_scale_vec_2_tmem_a_collector_a_use(ptx::kind_mxf4nvf4, ptx::cta_group_1, d_tmem, a_tmem,
                                                            b_desc, idesc, scale_a, scale_b, accumulate);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_mma_block_scale_vec_2_tmem_a_collector_a_use(ptx::kind_mxf4nvf4, ptx::cta_group_1, d_tmem, a_tmem,
                                                              b_desc, idesc, scale_a, scale_b, accumulate);
  }
}
#endif
