// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] mbarrier_arrive rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint64_t* bar, uint32_t count)
{
  // expected-error@+1 {{rejected call to mbarrier_arrive}}
  (void)ptx::mbarrier_arrive(bar, count);
}
