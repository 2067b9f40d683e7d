// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.instruction] [ptx.unlisted] tcgen05_ld_16x32bx2(uint32_t[4], uint32_t) has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.ld.sync.aligned.16x32bx2.x4.b32 {values[0..3]}, [taddr], 0;
TEST_PROBE void probe(uint32_t (&values)[4], uint32_t taddr)
{
  ptx::tcgen05_ld_16x32bx2(values, taddr);
}

// EMITS: tcgen05.ld.sync.aligned.16x32bx2.x4.b32 {values[0..3]}, [taddr], 0;
TEST_PROBE void braces(uint32_t (&values)[4], uint32_t taddr)
{
  ptx::tcgen05_ld_16x32bx2(values, taddr, {});
}
