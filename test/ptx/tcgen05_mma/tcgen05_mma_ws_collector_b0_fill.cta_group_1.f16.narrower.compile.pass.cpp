// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.types] tcgen05_mma_ws_collector_b0_fill(cta_group_1, kind_f16, int16_t, int16_t, int16_t, int16_t, bool) is tcgen05.mma.ws.cta_group::1.kind::f16.collector::b0::fill.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.mma.ws.cta_group::1.kind::f16.collector::b0::fill [d_tmem], a_desc, b_desc, idesc, accumulate;
TEST_PROBE void probe(int16_t d_tmem, int16_t a_desc, int16_t b_desc, int16_t idesc, bool accumulate)
{
  ptx::tcgen05_mma_ws_collector_b0_fill(ptx::cta_group_1, ptx::kind_f16, d_tmem, a_desc, b_desc, idesc, accumulate);
}
