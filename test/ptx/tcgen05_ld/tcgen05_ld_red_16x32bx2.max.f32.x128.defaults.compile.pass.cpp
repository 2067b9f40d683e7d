// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.instruction] [ptx.unlisted] tcgen05_ld_red_16x32bx2(op_max, float[128], uint32_t) has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.8
// TARGETS: sm_110f sm_103f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.ld.red.sync.aligned.16x32bx2.x128.f32.max {values[0..127]}, result, [taddr], 0;
TEST_PROBE float probe(float (&values)[128], uint32_t taddr)
{
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr);
}

// EMITS: tcgen05.ld.red.sync.aligned.16x32bx2.x128.f32.max {values[0..127]}, result, [taddr], 0;
TEST_PROBE float braces(float (&values)[128], uint32_t taddr)
{
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, {});
}
