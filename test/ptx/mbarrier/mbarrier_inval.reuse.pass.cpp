// [ptx.mbarrier] [ptx.values] After mbarrier_inval the word can hold data or a new barrier, and others go on.
// REQUIRES: cccl-3.2, ptx-isa-7.0
// TARGETS: sm_80+
// LAUNCH: shared=64
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  uint64_t* const barrier = test::shared_barrier(1);
  uint64_t* const neighbour = test::shared_barrier(2);
  for (uint32_t count = 1; count != 4; ++count)
  {
    test::raw::init(neighbour, 5);
    test::raw::init(barrier, 7);
    test::raw::arrive(barrier);
    mbarrier_inval(barrier);

    volatile uint64_t& data = *barrier;
    data = ~uint64_t{count};
    test::check_contents(neighbour, test::model::Mbarrier(5), {"a barrier beside the invalidated one", 5});
    CHECK_EQ(uint64_t{data}, ~uint64_t{count});

    test::raw::init(barrier, count);
    test::check_contents(barrier, test::model::Mbarrier(count), {"a barrier in the invalidated word", count});
  }
  return 0;
}
