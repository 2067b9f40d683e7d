// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.types] tcgen05_ld_16x32bx2(float[16], uint32_t, n32_t) is tcgen05.ld.sync.aligned.16x32bx2.x16.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.ld.sync.aligned.16x32bx2.x16.b32 {values[0..15]}, [taddr], 48;
TEST_PROBE void probe(float (&values)[16], uint32_t taddr)
{
  ptx::tcgen05_ld_16x32bx2(values, taddr, ptx::n32_t<48>{});
}
