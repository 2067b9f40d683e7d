// Generated from the tcgen05_st catalogue entry; do not edit.
// [ptx.tcgen05_st] [ptx.instruction] [ptx.effects] tcgen05_st_16x64b(uint32_t, const uint32_t[128]) is tcgen05.st.sync.aligned.16x64b.x128.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.st.sync.aligned.16x64b.x128.b32 [taddr], {values[0..127]};
TEST_PROBE void probe(uint32_t taddr, const uint32_t (&values)[128])
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_st_16x64b(taddr, values)), void);
  ptx::tcgen05_st_16x64b(taddr, values);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.st.sync.aligned.16x64b.x128.b32 [taddr], {values[0..127]};
TEST_PROBE void repeated(uint32_t taddr, const uint32_t (&values)[128], uint32_t trips)
{
  ptx::tcgen05_st_16x64b(taddr, values);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_st_16x64b(taddr, values);
  }
}
#endif
