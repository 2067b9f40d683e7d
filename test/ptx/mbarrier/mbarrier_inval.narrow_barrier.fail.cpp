// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] mbarrier_inval rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-3.2, ptx-isa-7.0
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* bar)
{
  // expected-error@+1 {{rejected call to mbarrier_inval}}
  ptx::mbarrier_inval(bar);
}
