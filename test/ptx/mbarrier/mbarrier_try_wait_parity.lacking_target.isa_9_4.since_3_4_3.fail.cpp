// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.targets] [ptx.unlisted] mbarrier_try_wait_parity does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE bool probe(bool& reported, uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, bar,
                                       parity);
}

TEST_PROBE bool probe_2(bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, value,
                                       bar, parity);
}

TEST_PROBE bool probe_3(bool& reported, uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cluster, reported, bar,
                                       parity);
}

TEST_PROBE bool probe_4(bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cluster, reported,
                                       value, bar, parity);
}

TEST_PROBE bool probe_5(bool& reported, uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cta, reported, bar,
                                       parity);
}

TEST_PROBE bool probe_6(bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cta, reported, value,
                                       bar, parity);
}

TEST_PROBE bool probe_7(bool& reported, uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cluster, reported, bar,
                                       parity);
}

TEST_PROBE bool probe_8(bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cluster, reported,
                                       value, bar, parity);
}

TEST_PROBE bool probe_9(bool& reported, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, bar,
                                       parity, time_hint);
}

TEST_PROBE bool probe_10(bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, value,
                                       bar, parity, time_hint);
}

TEST_PROBE bool probe_11(bool& reported, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cluster, reported, bar,
                                       parity, time_hint);
}

TEST_PROBE bool probe_12(bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cluster, reported,
                                       value, bar, parity, time_hint);
}

TEST_PROBE bool probe_13(bool& reported, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cta, reported, bar,
                                       parity, time_hint);
}

TEST_PROBE bool probe_14(bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cta, reported, value,
                                       bar, parity, time_hint);
}

TEST_PROBE bool probe_15(bool& reported, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cluster, reported, bar,
                                       parity, time_hint);
}

TEST_PROBE bool probe_16(bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cluster, reported,
                                       value, bar, parity, time_hint);
}

TEST_PROBE bool probe_17(uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cta, bar, parity);
}

TEST_PROBE bool probe_18(uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cluster, bar,
                                       parity);
}

TEST_PROBE bool probe_19(uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_relaxed, ptx::scope_cta, bar, parity);
}

TEST_PROBE bool probe_20(uint64_t* bar, uint32_t parity)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_relaxed, ptx::scope_cluster, bar,
                                       parity);
}

TEST_PROBE bool probe_21(uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cta, bar, parity,
                                       time_hint);
}

TEST_PROBE bool probe_22(uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cluster, bar,
                                       parity, time_hint);
}

TEST_PROBE bool probe_23(uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_relaxed, ptx::scope_cta, bar, parity,
                                       time_hint);
}

TEST_PROBE bool probe_24(uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_try_wait_parity_}} {{rejected call to mbarrier_try_wait_parity}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_relaxed, ptx::scope_cluster, bar,
                                       parity, time_hint);
}
