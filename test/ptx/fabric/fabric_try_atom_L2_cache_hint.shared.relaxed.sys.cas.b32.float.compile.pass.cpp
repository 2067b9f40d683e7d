// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.types] [ptx.unlisted] fabric_try_atom_L2_cache_hint(space_shared, sem_relaxed, scope_sys, op_cas, uint32_t, uint64_t, float*, const float*, uint64_t*, uint64_t) is fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.cas.b32.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.cas.b32
//   [endpoint, offset], [shared(dst)], [shared(src)], [shared(bar)], policy;
TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, float* dst, const float* src, uint64_t* bar, uint64_t policy)
{
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_cas, endpoint, offset,
                                     dst, src, bar, policy);
}
