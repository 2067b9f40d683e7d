// [ptx.mbarrier] [ptx.values] [ptx.unlisted] mbarrier_init gives the layout asked for, and mbarrier_check_layout tells which.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_90+
// LAUNCH: shared=64
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

TEST_DEVICE void check_barrier(uint64_t* barrier, bool is_v1, test::BarrierCall call)
{
  CHECK_EQ(mbarrier_check_layout(layout_v0, barrier), !is_v1, "after ", call.text);
  CHECK_EQ(mbarrier_check_layout(layout_v1, barrier), is_v1, "after ", call.text);
  test::check_contents(barrier, test::model::Mbarrier(call.count), call);
}

int main(int, char**)
{
  uint64_t* const barrier = test::shared_barrier();
  const uint32_t counts[] = {1, 37, 511}; // layout v1 counts no further
  for (const uint32_t count : counts)
  {
    test::raw::init(barrier, count);
    check_barrier(barrier, false, {"an mbarrier.init with no layout", count});
    mbarrier_init(layout_v0, barrier, count);
    check_barrier(barrier, false, {"mbarrier_init(layout_v0)", count});
    mbarrier_init(layout_v1, barrier, count);
    check_barrier(barrier, true, {"mbarrier_init(layout_v1)", count});
  }
  return 0;
}
