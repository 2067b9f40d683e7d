// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.instruction] [ptx.effects] tcgen05_ld_red_16x32bx2_abs(op_max, float[2], uint32_t, n32_t) is tcgen05.ld.red.sync.aligned.16x32bx2.x2.f32.max.abs.
// REQUIRES: cccl-3.3, ptx-isa-8.8
// TARGETS: sm_110f sm_103f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.ld.red.sync.aligned.16x32bx2.x2.f32.max.abs {values[0..1]}, result, [taddr], 48;
TEST_PROBE float probe(float (&values)[2], uint32_t taddr)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<48>{})), float);
  return ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

// VARIES:
// EMITS: tcgen05.ld.red.sync.aligned.16x32bx2.x2.f32.max.abs {values[0..1]}, result, [taddr], 463;
TEST_PROBE float immediates(float (&values)[2], uint32_t taddr)
{
  return ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<463>{});
}

// VARIES:
// EMITS: tcgen05.ld.red.sync.aligned.16x32bx2.x2.f32.max.abs {values[0..1]}, result, [taddr], 0;
TEST_PROBE float immediates_2(float (&values)[2], uint32_t taddr)
{
  return ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<0>{});
}

// VARIES:
// EMITS: tcgen05.ld.red.sync.aligned.16x32bx2.x2.f32.max.abs {values[0..1]}, result, [taddr], 341;
TEST_PROBE float immediates_3(float (&values)[2], uint32_t taddr)
{
  return ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<341>{});
}

// VARIES:
// EMITS: tcgen05.ld.red.sync.aligned.16x32bx2.x2.f32.max.abs {values[0..1]}, result, [taddr], 510;
TEST_PROBE float immediates_4(float (&values)[2], uint32_t taddr)
{
  return ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<510>{});
}

// VARIES:
// EMITS: tcgen05.ld.red.sync.aligned.16x32bx2.x2.f32.max.abs {values[0..1]}, result, [0], 48;
TEST_PROBE float constants(float (&values)[2])
{
  return ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, uint32_t{0}, ptx::n32_t<48>{});
}

// VARIES:
// EMITS: tcgen05.ld.red.sync.aligned.16x32bx2.x2.f32.max.abs {values[0..1]}, result, [128], 48;
TEST_PROBE float constants_2(float (&values)[2])
{
  return ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, uint32_t{128}, ptx::n32_t<48>{});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.ld.red.sync.aligned.16x32bx2.x2.f32.max.abs _, _, [taddr], 48;
TEST_PROBE void repeated(uint32_t taddr, uint32_t trips)
{
  float values[2];
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<48>{});
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<48>{});
  }
}
#endif
