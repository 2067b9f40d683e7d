// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] [ptx.unlisted] mbarrier_try_wait_parity rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const bool& reported, uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, bar,
                                      parity);
}

TEST_PROBE void probe_2(bool& reported, const uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, bar,
                                      parity);
}

TEST_PROBE void probe_3(const bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, value,
                                      bar, parity);
}

TEST_PROBE void probe_4(bool& reported, const uint8_t& value, uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, value,
                                      bar, parity);
}

TEST_PROBE void probe_5(bool& reported, uint8_t& value, const uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, value,
                                      bar, parity);
}

TEST_PROBE void probe_6(const bool& reported, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, bar,
                                      parity, time_hint);
}

TEST_PROBE void probe_7(bool& reported, const uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, bar,
                                      parity, time_hint);
}

TEST_PROBE void probe_8(const bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, value,
                                      bar, parity, time_hint);
}

TEST_PROBE void probe_9(bool& reported, const uint8_t& value, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, value,
                                      bar, parity, time_hint);
}

TEST_PROBE void probe_10(bool& reported, uint8_t& value, const uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, value,
                                      bar, parity, time_hint);
}

TEST_PROBE void probe_11(const uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cta, bar, parity);
}

TEST_PROBE void probe_12(const uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{rejected call to mbarrier_try_wait_parity}}
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cta, bar, parity,
                                      time_hint);
}
