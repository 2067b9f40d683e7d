// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.instruction] [ptx.effects] tcgen05_mma(kind_f16, cta_group_2, uint32_t, uint64_t, uint64_t, uint32_t, bool, n32_t) is tcgen05.mma.cta_group::2.kind::f16.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.mma.cta_group::2.kind::f16 [d_tmem], a_desc, b_desc, idesc, accumulate, 0;
TEST_PROBE void probe(uint32_t d_tmem, uint64_t a_desc, uint64_t b_desc, uint32_t idesc, bool accumulate)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_mma(ptx::kind_f16, ptx::cta_group_2, d_tmem, a_desc, b_desc, idesc, accumulate,
                                             ptx::n32_t<0>{})),
                   void);
  ptx::tcgen05_mma(ptx::kind_f16, ptx::cta_group_2, d_tmem, a_desc, b_desc, idesc, accumulate, ptx::n32_t<0>{});
}

// EMITS: tcgen05.mma.cta_group::2.kind::f16 [d_tmem], a_desc, b_desc, idesc, accumulate, 15;
TEST_PROBE void probe_2(uint32_t d_tmem, uint64_t a_desc, uint64_t b_desc, uint32_t idesc, bool accumulate)
{
  ptx::tcgen05_mma(ptx::kind_f16, ptx::cta_group_2, d_tmem, a_desc, b_desc, idesc, accumulate, ptx::n32_t<15>{});
}

// VARIES:
// EMITS: tcgen05.mma.cta_group::2.kind::f16 [d_tmem], a_desc, b_desc, idesc, accumulate, 5;
TEST_PROBE void immediates(uint32_t d_tmem, uint64_t a_desc, uint64_t b_desc, uint32_t idesc, bool accumulate)
{
  ptx::tcgen05_mma(ptx::kind_f16, ptx::cta_group_2, d_tmem, a_desc, b_desc, idesc, accumulate, ptx::n32_t<5>{});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.mma.cta_group::2.kind::f16 [d_tmem], a_desc, b_desc, idesc, accumulate, 0;
TEST_PROBE void repeated(uint32_t d_tmem, uint64_t a_desc, uint64_t b_desc, uint32_t idesc, bool accumulate,
                         uint32_t trips)
{
  ptx::tcgen05_mma(ptx::kind_f16, ptx::cta_group_2, d_tmem, a_desc, b_desc, idesc, accumulate, ptx::n32_t<0>{});
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_mma(ptx::kind_f16, ptx::cta_group_2, d_tmem, a_desc, b_desc, idesc, accumulate, ptx::n32_t<0>{});
  }
}
#endif
