// Generated from the tcgen05_st catalogue entry; do not edit.
// [ptx.tcgen05_st] [ptx.types] tcgen05_st_16x32bx2(uint32_t, n32_t, const float[16]) is tcgen05.st.sync.aligned.16x32bx2.x16.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.st.sync.aligned.16x32bx2.x16.b32 [taddr], 48, {values[0..15]};
TEST_PROBE void probe(uint32_t taddr, const float (&values)[16])
{
  ptx::tcgen05_st_16x32bx2(taddr, ptx::n32_t<48>{}, values);
}
