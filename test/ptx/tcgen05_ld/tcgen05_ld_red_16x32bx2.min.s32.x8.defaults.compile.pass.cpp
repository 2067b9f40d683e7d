// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.instruction] [ptx.unlisted] tcgen05_ld_red_16x32bx2(op_min, int32_t[8], uint32_t) has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.8
// TARGETS: sm_110f sm_103f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.ld.red.sync.aligned.16x32bx2.x8.s32.min {values[0..7]}, result, [taddr], 0;
TEST_PROBE int32_t probe(int32_t (&values)[8], uint32_t taddr)
{
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr);
}

// EMITS: tcgen05.ld.red.sync.aligned.16x32bx2.x8.s32.min {values[0..7]}, result, [taddr], 0;
TEST_PROBE int32_t braces(int32_t (&values)[8], uint32_t taddr)
{
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, {});
}
