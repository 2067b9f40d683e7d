// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] mbarrier_test_wait rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-2.8, ptx-isa-7.0
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint64_t* bar, uint64_t state)
{
  // expected-error@+1 {{rejected call to mbarrier_test_wait}}
  (void)ptx::mbarrier_test_wait(bar, state);
}
