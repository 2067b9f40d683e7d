// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.types] [ptx.unlisted] fabric_try_atom(space_shared, sem_relaxed, scope_sys, op_and_op, int16_t, uint64_t, uint32_t*, const uint32_t*, uint64_t*) is fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b32.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b32
//   [endpoint, offset], [shared(dst)], [shared(src)], [shared(bar)];
TEST_PROBE void probe(int16_t endpoint, uint64_t offset, uint32_t* dst, const uint32_t* src, uint64_t* bar)
{
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, endpoint, offset, dst, src,
                       bar);
}
