// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.targets] [ptx.unlisted] mbarrier_arrive_drop_no_complete does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-7.0
// TARGETS: not sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE uint64_t probe(uint64_t* bar, uint32_t count)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_arrive_drop_no_complete_}} {{rejected call to mbarrier_arrive_drop_no_complete}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_arrive_drop_no_complete(bar, count);
}
