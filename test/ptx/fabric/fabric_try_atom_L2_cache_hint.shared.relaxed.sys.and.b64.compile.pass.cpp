// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.effects] [ptx.unlisted] fabric_try_atom_L2_cache_hint(space_shared, sem_relaxed, scope_sys, op_and_op, uint32_t, uint64_t, uint64_t*, const uint64_t*, uint64_t*, uint64_t) is fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.and.b64.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.and.b64
//   [endpoint, offset], [shared(dst)], [shared(src)], [shared(bar)], policy;
TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, uint64_t* dst, const uint64_t* src, uint64_t* bar,
                      uint64_t policy)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op,
                                                  endpoint, offset, dst, src, bar, policy)),
      void);
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, endpoint,
                                     offset, dst, src, bar, policy);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.and.b64
//   [endpoint, offset], [shared(dst)], [shared(src)], [shared(bar)], policy;
// ORDERS: data
TEST_PROBE void repeated(uint32_t endpoint, uint64_t offset, uint64_t* dst, const uint64_t* src, uint64_t* bar,
                         uint64_t policy, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, endpoint,
                                     offset, dst, src, bar, policy);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, endpoint,
                                       offset, dst, src, bar, policy);
  }
  *data += 1;
}
#endif
