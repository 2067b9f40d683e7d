// [ptx.setmaxnreg] [ptx.effects] [ptx.values] inc waits for the registers that dec gives up in another warpgroup.
// REQUIRES: cccl-3.2, ptx-isa-8.0
// TARGETS: sm_90a, sm_100f, sm_110f, sm_120f
// LAUNCH: block=256 registers=128 scratch=8
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "harness/search.h"
#include "test_macros.h"

constexpr uint32_t warpgroup_size = 128;
constexpr int inc_did_not_wait = 1;
constexpr int dec_did_not_release = 2;
// In polls. Warps that wait in inc cannot give up, so they are kept there no longer than it takes to see them wait.
constexpr int short_wait = 1 << 5;
constexpr int long_wait = 1 << 12;
constexpr int last_wait = 1 << 21;

// Whether so many threads come back from inc. The whole giving warpgroup calls it, and leaves it together.
TEST_DEVICE bool served_within(const volatile uint32_t* served, uint32_t threads, int polls)
{
#pragma unroll 1
  for (; polls != 0 && *served < threads; --polls)
    __nanosleep(100);
  const bool enough = *served >= threads;
  asm volatile("barrier.sync 2, 128;" ::: "memory");
  return enough;
}

// What a thread of the giving warpgroup saw.
struct Handover
{
  bool inc_waited = false;
  bool dec_released = true;
};

// The first warpgroup asks for 64 more registers, which only the second can give. Both end at 128 again.
template <class Inc, class Dec>
TEST_DEVICE Handover hand_over(uint32_t* served, Inc inc_to_192, Dec dec_to_64)
{
  Handover seen;
  if (threadIdx.x < warpgroup_size)
  {
    inc_to_192();
    atomicAdd(served, 1);
    asm volatile("barrier.sync 1, 128; setmaxnreg.dec.sync.aligned.u32 128;" ::: "memory");
  }
  else
  {
    seen.inc_waited = !served_within(served, 1, short_wait);
    dec_to_64();
    seen.dec_released = served_within(served, warpgroup_size, long_wait);
    // A thread that waits in inc cannot give up, so it is freed without the wrapper, or failing that by a trap.
    asm volatile("setmaxnreg.dec.sync.aligned.u32 56;" ::: "memory");
    if (!served_within(served, warpgroup_size, last_wait))
      __trap();
    asm volatile("setmaxnreg.inc.sync.aligned.u32 128;" ::: "memory");
  }
  __syncthreads();
  return seen;
}

int main(int, char**)
{
  uint32_t* const served = test::scratch<uint32_t>();
  // The instruction is a hint, which ptxas drops from debug builds. The bare one shows whether it has any effect here.
  const Handover bare = hand_over(
      served, [] { asm volatile("setmaxnreg.inc.sync.aligned.u32 192;"); },
      [] { asm volatile("setmaxnreg.dec.sync.aligned.u32 64;"); });
  const Handover wrapped = hand_over(
      served + 1, [] { cuda::ptx::setmaxnreg_inc(cuda::ptx::n32_t<192>{}); },
      [] { cuda::ptx::setmaxnreg_dec(cuda::ptx::n32_t<64>{}); });

  // A CHECK contains a call, which ptxas cannot compile in a kernel that takes more registers than it starts with.
  // If the hint has no effect in an optimised build either, nothing has been checked, and the test must not pass.
  if (bare.inc_waited || !test::is_optimised)
    test::detail::count_check();
  if (bare.inc_waited && !wrapped.inc_waited)
    return inc_did_not_wait;
  return wrapped.dec_released ? 0 : dec_did_not_release;
}
