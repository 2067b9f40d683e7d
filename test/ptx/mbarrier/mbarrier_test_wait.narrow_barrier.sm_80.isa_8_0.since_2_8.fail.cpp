// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] mbarrier_test_wait rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* bar, uint64_t state)
{
  // expected-error@+1 {{rejected call to mbarrier_test_wait}}
  (void)ptx::mbarrier_test_wait(ptx::sem_acquire, ptx::scope_cta, bar, state);
}
