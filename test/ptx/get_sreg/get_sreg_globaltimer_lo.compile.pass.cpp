// Generated from the get_sreg catalogue entry; do not edit.
// [ptx.get_sreg] [ptx.instruction] [ptx.effects] get_sreg_globaltimer_lo() is mov.u32.
// REQUIRES: cccl-2.8, ptx-isa-3.1
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mov.u32 result, %globaltimer_lo;
TEST_PROBE uint32_t probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::get_sreg_globaltimer_lo()), uint32_t);
  return ptx::get_sreg_globaltimer_lo();
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mov.u32 out[i], %globaltimer_lo;
TEST_PROBE void repeated(uint32_t* out, uint32_t trips)
{
#  pragma unroll 1
  for (uint32_t i = 0; i != trips; ++i)
  {
    out[i] = ptx::get_sreg_globaltimer_lo();
  }
}

// This only has to assemble.
TEST_PROBE void twice(bool first, bool second, uint32_t* out)
{
  if (first)
  {
    out[0] = ptx::get_sreg_globaltimer_lo();
  }
  if (second)
  {
    out[1] = ptx::get_sreg_globaltimer_lo();
  }
}
#endif
