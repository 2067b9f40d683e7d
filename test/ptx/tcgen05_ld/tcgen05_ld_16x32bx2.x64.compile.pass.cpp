// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.instruction] [ptx.effects] tcgen05_ld_16x32bx2(uint32_t[64], uint32_t, n32_t) is tcgen05.ld.sync.aligned.16x32bx2.x64.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.ld.sync.aligned.16x32bx2.x64.b32 {values[0..63]}, [taddr], 48;
TEST_PROBE void probe(uint32_t (&values)[64], uint32_t taddr)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_ld_16x32bx2(values, taddr, ptx::n32_t<48>{})), void);
  ptx::tcgen05_ld_16x32bx2(values, taddr, ptx::n32_t<48>{});
}

// VARIES:
// EMITS: tcgen05.ld.sync.aligned.16x32bx2.x64.b32 {values[0..63]}, [taddr], 463;
TEST_PROBE void immediates(uint32_t (&values)[64], uint32_t taddr)
{
  ptx::tcgen05_ld_16x32bx2(values, taddr, ptx::n32_t<463>{});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.ld.sync.aligned.16x32bx2.x64.b32 _, [taddr], 48;
TEST_PROBE void repeated(uint32_t taddr, uint32_t trips)
{
  uint32_t values[64];
  ptx::tcgen05_ld_16x32bx2(values, taddr, ptx::n32_t<48>{});
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_ld_16x32bx2(values, taddr, ptx::n32_t<48>{});
  }
}
#endif
