// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] mbarrier_try_wait rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint64_t* bar, uint64_t state)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait}}
  (void)ptx::mbarrier_try_wait(bar, state);
}

TEST_PROBE void probe_2(const uint64_t* bar, uint64_t state, uint32_t time_hint)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait}}
  (void)ptx::mbarrier_try_wait(bar, state, time_hint);
}
