// [ptx.get_sreg] [ptx.values] [ptx.effects] The clocks and timers show the present time, and advance.
// REQUIRES: cccl-2.8
// LAUNCH: block=1
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

template <class Read>
TEST_DEVICE bool advances(Read read)
{
  // Far more reads than fit between two ticks of the coarsest timer.
  constexpr int patience = 1 << 22;
  const auto first = read();
#pragma unroll 1
  for (int reads = 0; reads != patience; ++reads)
    if (read() != first)
      return true;
  return false;
}

int main(int, char**)
{
  CHECK_LIVE_REGISTER(cuda::ptx::get_sreg_clock(), 32, clock);
  CHECK_LIVE_REGISTER(cuda::ptx::get_sreg_clock_hi(), 32, clock_hi);
  CHECK_LIVE_REGISTER(cuda::ptx::get_sreg_clock64(), 64, clock64);
  CHECK_LIVE_REGISTER(cuda::ptx::get_sreg_globaltimer(), 64, globaltimer);
  CHECK_LIVE_REGISTER(cuda::ptx::get_sreg_globaltimer_lo(), 32, globaltimer_lo);
  CHECK_LIVE_REGISTER(cuda::ptx::get_sreg_globaltimer_hi(), 32, globaltimer_hi);

  CHECK(advances([] { return cuda::ptx::get_sreg_clock(); }));
  CHECK(advances([] { return cuda::ptx::get_sreg_clock64(); }));
  CHECK(advances([] { return cuda::ptx::get_sreg_globaltimer(); }));
  CHECK(advances([] { return cuda::ptx::get_sreg_globaltimer_lo(); }));
  return 0;
}
