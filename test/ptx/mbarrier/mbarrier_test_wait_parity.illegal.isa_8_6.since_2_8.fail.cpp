// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] mbarrier_test_wait_parity rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{rejected call to mbarrier_test_wait_parity}}
  (void)ptx::mbarrier_test_wait_parity(ptx::sem_release, ptx::scope_cta, bar, parity);
  // expected-error@+1 {{rejected call to mbarrier_test_wait_parity}}
  (void)ptx::mbarrier_test_wait_parity(ptx::sem_release, ptx::scope_cluster, bar, parity);
  // expected-error@+1 {{rejected call to mbarrier_test_wait_parity}}
  (void)ptx::mbarrier_test_wait_parity(ptx::sem_relaxed, ptx::scope_sys, bar, parity);
}
