// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] [ptx.unlisted] mbarrier_arrive_drop_no_complete rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-3.4.3, ptx-isa-7.0
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* bar, uint32_t count)
{
  // expected-error@+1 {{rejected call to mbarrier_arrive_drop_no_complete}}
  (void)ptx::mbarrier_arrive_drop_no_complete(bar, count);
}
