// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.instruction] [ptx.effects] tcgen05_mma_tmem_a(kind_i8, cta_group_2, uint32_t, uint32_t, uint64_t, uint32_t, const uint32_t[8], bool) is tcgen05.mma.cta_group::2.kind::i8.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100a sm_101a sm_110a
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.mma.cta_group::2.kind::i8 [d_tmem], [a_tmem], b_desc, idesc, {disabled[0..7]}, accumulate;
TEST_PROBE void probe(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t idesc, const uint32_t (&disabled)[8],
                      bool accumulate)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_mma_tmem_a(ptx::kind_i8, ptx::cta_group_2, d_tmem, a_tmem, b_desc, idesc,
                                                    disabled, accumulate)),
                   void);
  ptx::tcgen05_mma_tmem_a(ptx::kind_i8, ptx::cta_group_2, d_tmem, a_tmem, b_desc, idesc, disabled, accumulate);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.mma.cta_group::2.kind::i8 [d_tmem], [a_tmem], b_desc, idesc, {disabled[0..7]}, accumulate;
TEST_PROBE void repeated(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t idesc,
                         const uint32_t (&disabled)[8], bool accumulate, uint32_t trips)
{
  ptx::tcgen05_mma_tmem_a(ptx::kind_i8, ptx::cta_group_2, d_tmem, a_tmem, b_desc, idesc, disabled, accumulate);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_mma_tmem_a(ptx::kind_i8, ptx::cta_group_2, d_tmem, a_tmem, b_desc, idesc, disabled, accumulate);
  }
}
#endif
