// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] mbarrier_try_wait_parity rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::sem_acquire, ptx::scope_cta, bar, parity);
}

TEST_PROBE void probe_2(const uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::sem_acquire, ptx::scope_cta, bar, parity, time_hint);
}
