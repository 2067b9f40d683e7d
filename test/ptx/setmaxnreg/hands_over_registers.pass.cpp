// [ptx.setmaxnreg] [ptx.effects] [ptx.values] inc waits for the registers that dec gives up in another warpgroup.
// REQUIRES: cccl-3.2, ptx-isa-8.0
// TARGETS: sm_90a, sm_100f, sm_110f, sm_120f
// LAUNCH: block=256 registers=128 scratch=4
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/core.h"
#include "test_macros.h"

constexpr uint32_t warpgroup_size = 128;
constexpr int short_wait = 1 << 10;
constexpr int long_wait = 1 << 21;

// ptxas drops setmaxnreg from debug builds, so there nothing waits.
#ifdef __CUDACC_DEBUG__
constexpr bool takes_effect = false;
#else
constexpr bool takes_effect = true;
#endif

// Whether so many threads come back from inc. The whole giving warpgroup calls it, and leaves it together.
TEST_DEVICE bool served_within(uint32_t threads, int polls)
{
  const volatile uint32_t* const served = test::scratch<uint32_t>();
#pragma unroll 1
  for (; polls != 0 && *served < threads; --polls)
    __nanosleep(100);
  const bool enough = *served >= threads;
  asm volatile("barrier.sync 2, 128;" ::: "memory");
  return enough;
}

// Both warpgroups are back at 128 registers before any check, since ptxas cannot compile a call in between.
int main(int, char**)
{
  bool inc_waited = true;
  bool dec_released = true;
  if (threadIdx.x < warpgroup_size)
  {
    cuda::ptx::setmaxnreg_inc(cuda::ptx::n32_t<192>{});
    atomicAdd(test::scratch<uint32_t>(), 1);
    asm volatile("barrier.sync 1, 128; setmaxnreg.dec.sync.aligned.u32 128;" ::: "memory");
  }
  else
  {
    inc_waited = !served_within(1, short_wait);
    cuda::ptx::setmaxnreg_dec(cuda::ptx::n32_t<64>{});
    dec_released = served_within(warpgroup_size, long_wait);
    // A thread that waits in inc cannot give up, so it is freed without the wrapper, or failing that by a trap.
    asm volatile("setmaxnreg.dec.sync.aligned.u32 56;" ::: "memory");
    if (!served_within(warpgroup_size, long_wait))
      __trap();
    asm volatile("setmaxnreg.inc.sync.aligned.u32 128;" ::: "memory");
  }
  CHECK(inc_waited || !takes_effect, "inc returned before there were registers to take");
  CHECK(dec_released, "inc did not return after dec");
  return 0;
}
