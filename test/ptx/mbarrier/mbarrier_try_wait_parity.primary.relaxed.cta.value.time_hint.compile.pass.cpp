// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_try_wait_parity(mbarrier_phase_primary, sem_relaxed, scope_cta, bool&, uint8_t&, uint64_t*, uint32_t, uint32_t) is mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared.b64 result|reported, value, [shared(bar)],
//   parity, time_hint;
TEST_PROBE bool probe(bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity, uint32_t time_hint)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cta,
                                                          reported, value, bar, parity, time_hint)),
                   bool);
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cta, reported, value,
                                       bar, parity, time_hint);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared.b64 out[i]|_, _, [shared(bar)],
//   parity, time_hint;
TEST_PROBE void repeated(uint64_t* bar, uint32_t parity, uint32_t time_hint, bool* out, uint32_t trips)
{
  bool reported;
  uint8_t value;
#  pragma unroll 1
  for (uint32_t i = 0; i != trips; ++i)
  {
    out[i] = ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cta, reported,
                                           value, bar, parity, time_hint);
  }
}

// This only has to assemble.
TEST_PROBE void twice(bool& reported, uint8_t& value, uint64_t* bar, uint32_t parity, uint32_t time_hint, bool first,
                      bool second, bool* out)
{
  if (first)
  {
    out[0] = ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cta, reported,
                                           value, bar, parity, time_hint);
  }
  if (second)
  {
    out[1] = ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cta, reported,
                                           value, bar, parity, time_hint);
  }
}
#endif
