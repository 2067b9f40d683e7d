// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.instruction] [ptx.effects] [ptx.unlisted] tcgen05_ld_red_spcompress_32x32b_abs(op_max, uint32_t[1], float[4], uint32_t) is tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.abs.f32.b2.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107a
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.abs.f32.b2 {metadata[0]}, {values[0..3]}, result,
//   [taddr];
TEST_PROBE float probe(uint32_t (&metadata)[1], float (&values)[4], uint32_t taddr)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr)), float);
  return ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.abs.f32.b2 _, _, _, [taddr];
TEST_PROBE void repeated(uint32_t taddr, uint32_t trips)
{
  uint32_t metadata[1];
  float values[4];
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
  }
}
#endif
