// [ptx.get_sreg] A volatile read of %smid stays in its loop.
// MODES: device, nvrtc

#include "test_macros.h"

// EMITS_IN_LOOP: mov.u32 out[i], %smid;
TEST_PROBE void repeated(uint32_t* out, uint32_t trips)
{
#pragma unroll 1
  for (uint32_t i = 0; i != trips; ++i)
  {
    asm volatile("mov.u32 %0, %%smid;" : "=r"(out[i]));
  }
}
