// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.types] tcgen05_mma_block_scale_vec_1x(kind_mxf8f6f4, cta_group_1, int16_t, int16_t, int16_t, int16_t, int16_t, int16_t, bool) is tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100a

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X [d_tmem], a_desc, b_desc, idesc, [scale_a],
//   [scale_b], accumulate;
TEST_PROBE void probe(int16_t d_tmem, int16_t a_desc, int16_t b_desc, int16_t idesc, int16_t scale_a, int16_t scale_b,
                      bool accumulate)
{
  ptx::tcgen05_mma_block_scale_vec_1x(ptx::kind_mxf8f6f4, ptx::cta_group_1, d_tmem, a_desc, b_desc, idesc, scale_a,
                                      scale_b, accumulate);
}
