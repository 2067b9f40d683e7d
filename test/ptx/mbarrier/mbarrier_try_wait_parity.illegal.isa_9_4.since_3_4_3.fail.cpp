// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] [ptx.unlisted] mbarrier_try_wait_parity rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(bool& reported, uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_release, ptx::scope_cta, reported, bar,
                                      parity);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_release, ptx::scope_cluster, reported, bar,
                                      parity);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_sys, reported, bar,
                                      parity);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_sys, reported, bar,
                                      parity);
}

TEST_PROBE void probe_2(bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_release, ptx::scope_cta, reported, value,
                                      bar, parity);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_release, ptx::scope_cluster, reported,
                                      value, bar, parity);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_sys, reported, value,
                                      bar, parity);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_sys, reported, value,
                                      bar, parity);
}

TEST_PROBE void probe_3(bool& reported, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_release, ptx::scope_cta, reported, bar,
                                      parity, time_hint);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_release, ptx::scope_cluster, reported, bar,
                                      parity, time_hint);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_sys, reported, bar,
                                      parity, time_hint);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_sys, reported, bar,
                                      parity, time_hint);
}

TEST_PROBE void probe_4(bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_release, ptx::scope_cta, reported, value,
                                      bar, parity, time_hint);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_release, ptx::scope_cluster, reported,
                                      value, bar, parity, time_hint);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_sys, reported, value,
                                      bar, parity, time_hint);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_sys, reported, value,
                                      bar, parity, time_hint);
}

TEST_PROBE void probe_5(uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_release, ptx::scope_cta, bar, parity);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_release, ptx::scope_cluster, bar,
                                      parity);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_sys, bar, parity);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_relaxed, ptx::scope_sys, bar, parity);
}

TEST_PROBE void probe_6(uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_release, ptx::scope_cta, bar, parity,
                                      time_hint);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_release, ptx::scope_cluster, bar,
                                      parity, time_hint);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_sys, bar, parity,
                                      time_hint);
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_relaxed, ptx::scope_sys, bar, parity,
                                      time_hint);
}
