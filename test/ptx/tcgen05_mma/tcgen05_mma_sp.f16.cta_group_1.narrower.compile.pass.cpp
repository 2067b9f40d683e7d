// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.types] [ptx.unlisted] tcgen05_mma_sp(kind_f16, cta_group_1, int16_t, int16_t, int16_t, int16_t, int16_t, bool) is tcgen05.mma.sp.cta_group::1.kind::f16.
// REQUIRES: cccl-3.4.3, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.mma.sp.cta_group::1.kind::f16 [d_tmem], a_desc, b_desc, [metadata], idesc, accumulate;
TEST_PROBE void probe(int16_t d_tmem, int16_t a_desc, int16_t b_desc, int16_t metadata, int16_t idesc, bool accumulate)
{
  ptx::tcgen05_mma_sp(ptx::kind_f16, ptx::cta_group_1, d_tmem, a_desc, b_desc, metadata, idesc, accumulate);
}
