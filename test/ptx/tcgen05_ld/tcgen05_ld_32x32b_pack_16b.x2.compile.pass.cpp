// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.instruction] [ptx.effects] tcgen05_ld_32x32b_pack_16b(uint32_t[2], uint32_t) is tcgen05.ld.sync.aligned.32x32b.x2.pack::16b.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.ld.sync.aligned.32x32b.x2.pack::16b.b32 {values[0..1]}, [taddr];
TEST_PROBE void probe(uint32_t (&values)[2], uint32_t taddr)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_ld_32x32b_pack_16b(values, taddr)), void);
  ptx::tcgen05_ld_32x32b_pack_16b(values, taddr);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.ld.sync.aligned.32x32b.x2.pack::16b.b32 _, [taddr];
TEST_PROBE void repeated(uint32_t taddr, uint32_t trips)
{
  uint32_t values[2];
  ptx::tcgen05_ld_32x32b_pack_16b(values, taddr);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_ld_32x32b_pack_16b(values, taddr);
  }
}
#endif
