// [ptx.mbarrier] [ptx.values] mbarrier_init starts phase 0, and each phase takes exactly that many arrivals.
// REQUIRES: cccl-2.8, ptx-isa-7.0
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
  const uint32_t counts[] = {1, 2, 37, 1024, 65537, test::model::Mbarrier::max_count};
  for (const uint32_t count : counts)
  {
    barrier[-1] = barrier[1] = ~uint64_t{count};
    mbarrier_init(barrier, count);
    test::check_contents(barrier, test::model::Mbarrier(count), {"mbarrier_init", count});
    CHECK(barrier[-1] == ~uint64_t{count} && barrier[1] == ~uint64_t{count}, "a neighbouring word changed");
  }
  return 0;
}
