// [ptx.mbarrier] [ptx.values] [ptx.unlisted] mbarrier_pending_count is what the phase was owed before the state's arrival.
// REQUIRES: cccl-3.5, ptx-isa-7.0
// TARGETS: sm_80+
// LAUNCH: shared=64
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  uint64_t* const barrier = test::shared_barrier();
  const uint32_t counts[] = {4, 37, 65537, test::model::Mbarrier::max_count};
  for (const uint32_t count : counts)
  {
    test::raw::init(barrier, count);
    const uint64_t first = test::raw::arrive_no_complete(barrier, 2);
    const uint64_t second = test::raw::arrive_no_complete(barrier, 1);
    CHECK_EQ(mbarrier_pending_count(first), count);
    CHECK_EQ(mbarrier_pending_count(second), count - 2);
    test::raw::inval(barrier);
  }
  return 0;
}
