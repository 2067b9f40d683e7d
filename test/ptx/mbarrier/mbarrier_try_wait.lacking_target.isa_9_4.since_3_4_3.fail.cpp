// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.targets] [ptx.unlisted] mbarrier_try_wait does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE bool probe(bool& reported, uint64_t* bar, uint64_t state)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, bar, state);
}

TEST_PROBE bool probe_2(bool& reported, uint8_t& value, uint64_t* bar, uint64_t state)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, value, bar,
                                state);
}

TEST_PROBE bool probe_3(bool& reported, uint64_t* bar, uint64_t state)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cluster, reported, bar,
                                state);
}

TEST_PROBE bool probe_4(bool& reported, uint8_t& value, uint64_t* bar, uint64_t state)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cluster, reported, value, bar,
                                state);
}

TEST_PROBE bool probe_5(bool& reported, uint64_t* bar, uint64_t state)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cta, reported, bar, state);
}

TEST_PROBE bool probe_6(bool& reported, uint8_t& value, uint64_t* bar, uint64_t state)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cta, reported, value, bar,
                                state);
}

TEST_PROBE bool probe_7(bool& reported, uint64_t* bar, uint64_t state)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cluster, reported, bar,
                                state);
}

TEST_PROBE bool probe_8(bool& reported, uint8_t& value, uint64_t* bar, uint64_t state)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cluster, reported, value, bar,
                                state);
}

TEST_PROBE bool probe_9(bool& reported, uint64_t* bar, uint64_t state, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, bar, state,
                                time_hint);
}

TEST_PROBE bool probe_10(bool& reported, uint8_t& value, uint64_t* bar, uint64_t state, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, value, bar,
                                state, time_hint);
}

TEST_PROBE bool probe_11(bool& reported, uint64_t* bar, uint64_t state, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cluster, reported, bar, state,
                                time_hint);
}

TEST_PROBE bool probe_12(bool& reported, uint8_t& value, uint64_t* bar, uint64_t state, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cluster, reported, value, bar,
                                state, time_hint);
}

TEST_PROBE bool probe_13(bool& reported, uint64_t* bar, uint64_t state, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cta, reported, bar, state,
                                time_hint);
}

TEST_PROBE bool probe_14(bool& reported, uint8_t& value, uint64_t* bar, uint64_t state, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cta, reported, value, bar,
                                state, time_hint);
}

TEST_PROBE bool probe_15(bool& reported, uint64_t* bar, uint64_t state, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cluster, reported, bar, state,
                                time_hint);
}

TEST_PROBE bool probe_16(bool& reported, uint8_t& value, uint64_t* bar, uint64_t state, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_}} {{rejected call to mbarrier_try_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cluster, reported, value, bar,
                                state, time_hint);
}
