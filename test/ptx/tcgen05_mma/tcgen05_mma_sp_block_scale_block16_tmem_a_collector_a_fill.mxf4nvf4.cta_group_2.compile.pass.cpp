// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.instruction] [ptx.effects] [ptx.unlisted] tcgen05_mma_sp_block_scale_block16_tmem_a_collector_a_fill(kind_mxf4nvf4, cta_group_2, uint32_t, uint32_t, uint64_t, uint32_t, uint32_t, uint32_t, uint32_t, bool) is tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::fill.
// REQUIRES: cccl-3.4.3, ptx-isa-8.8
// TARGETS: sm_100a sm_101a sm_103a sm_107a sm_110a
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::fill [d_tmem], [a_tmem], b_desc,
//   [metadata], idesc, [scale_a], [scale_b], accumulate;
TEST_PROBE void probe(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t metadata, uint32_t idesc,
                      uint32_t scale_a, uint32_t scale_b, bool accumulate)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::tcgen05_mma_sp_block_scale_block16_tmem_a_collector_a_fill(
          ptx::kind_mxf4nvf4, ptx::cta_group_2, d_tmem, a_tmem, b_desc, metadata, idesc, scale_a, scale_b, accumulate)),
      void);
  ptx::tcgen05_mma_sp_block_scale_block16_tmem_a_collector_a_fill(
      ptx::kind_mxf4nvf4, ptx::cta_group_2, d_tmem, a_tmem, b_desc, metadata, idesc, scale_a, scale_b, accumulate);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::fill [d_tmem], [a_tmem],
//   b_desc, [metadata], idesc, [scale_a], [scale_b], accumulate;
TEST_PROBE void repeated(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t metadata, uint32_t idesc,
                         uint32_t scale_a, uint32_t scale_b, bool accumulate, uint32_t trips)
{
  ptx::tcgen05_mma_sp_block_scale_block16_tmem_a_collector_a_fill(
      ptx::kind_mxf4nvf4, ptx::cta_group_2, d_tmem, a_tmem, b_desc, metadata, idesc, scale_a, scale_b, accumulate);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_mma_sp_block_scale_block16_tmem_a_collector_a_fill(
        ptx::kind_mxf4nvf4, ptx::cta_group_2, d_tmem, a_tmem, b_desc, metadata, idesc, scale_a, scale_b, accumulate);
  }
}
#endif
