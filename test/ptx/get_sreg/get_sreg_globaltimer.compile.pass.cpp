// Generated from the get_sreg catalogue entry; do not edit.
// [ptx.get_sreg] [ptx.instruction] [ptx.effects] get_sreg_globaltimer() is mov.u64.
// REQUIRES: cccl-2.8, ptx-isa-3.1
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mov.u64 result, %globaltimer;
TEST_PROBE uint64_t probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::get_sreg_globaltimer()), uint64_t);
  return ptx::get_sreg_globaltimer();
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mov.u64 out[i], %globaltimer;
TEST_PROBE void repeated(uint64_t* out, uint32_t trips)
{
#  pragma unroll 1
  for (uint32_t i = 0; i != trips; ++i)
  {
    out[i] = ptx::get_sreg_globaltimer();
  }
}

// This only has to assemble.
TEST_PROBE void twice(bool first, bool second, uint64_t* out)
{
  if (first)
  {
    out[0] = ptx::get_sreg_globaltimer();
  }
  if (second)
  {
    out[1] = ptx::get_sreg_globaltimer();
  }
}
#endif
