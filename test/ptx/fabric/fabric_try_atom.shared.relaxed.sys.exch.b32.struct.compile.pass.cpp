// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.types] [ptx.unlisted] fabric_try_atom(space_shared, sem_relaxed, scope_sys, op_exch, uint32_t, uint64_t, Halves*, const Halves*, uint64_t*) is fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.exch.b32.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS: fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.exch.b32
//   [endpoint, offset], [shared(dst)], [shared(src)], [shared(bar)];
TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, Halves* dst, const Halves* src, uint64_t* bar)
{
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_exch, endpoint, offset, dst, src,
                       bar);
}
