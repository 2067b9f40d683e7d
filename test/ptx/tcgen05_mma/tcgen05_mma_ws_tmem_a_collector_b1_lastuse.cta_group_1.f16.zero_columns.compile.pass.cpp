// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.instruction] [ptx.effects] tcgen05_mma_ws_tmem_a_collector_b1_lastuse(cta_group_1, kind_f16, uint32_t, uint32_t, uint64_t, uint32_t, bool, uint64_t) is tcgen05.mma.ws.cta_group::1.kind::f16.collector::b1::lastuse.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.mma.ws.cta_group::1.kind::f16.collector::b1::lastuse [d_tmem], [a_tmem], b_desc, idesc, accumulate,
//   zero_columns;
TEST_PROBE void probe(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t idesc, bool accumulate,
                      uint64_t zero_columns)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_mma_ws_tmem_a_collector_b1_lastuse(
                       ptx::cta_group_1, ptx::kind_f16, d_tmem, a_tmem, b_desc, idesc, accumulate, zero_columns)),
                   void);
  ptx::tcgen05_mma_ws_tmem_a_collector_b1_lastuse(ptx::cta_group_1, ptx::kind_f16, d_tmem, a_tmem, b_desc, idesc,
                                                  accumulate, zero_columns);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.mma.ws.cta_group::1.kind::f16.collector::b1::lastuse [d_tmem], [a_tmem], b_desc, idesc,
//   accumulate, zero_columns;
TEST_PROBE void repeated(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t idesc, bool accumulate,
                         uint64_t zero_columns, uint32_t trips)
{
  ptx::tcgen05_mma_ws_tmem_a_collector_b1_lastuse(ptx::cta_group_1, ptx::kind_f16, d_tmem, a_tmem, b_desc, idesc,
                                                  accumulate, zero_columns);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_mma_ws_tmem_a_collector_b1_lastuse(ptx::cta_group_1, ptx::kind_f16, d_tmem, a_tmem, b_desc, idesc,
                                                    accumulate, zero_columns);
  }
}
#endif
