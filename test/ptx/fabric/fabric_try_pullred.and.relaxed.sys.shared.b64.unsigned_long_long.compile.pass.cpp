// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.types] [ptx.unlisted] fabric_try_pullred(op_and_op, sem_relaxed, scope_sys, space_shared, unsigned long long*, uint32_t, uint64_t, uint32_t, uint64_t*) is fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.and.b64.sync.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.and.b64.sync
//   [shared(dst)], [endpoint, offset], size, [shared(bar)], 0xffffffff;
TEST_PROBE void probe(unsigned long long* dst, uint32_t endpoint, uint64_t offset, uint32_t size, uint64_t* bar)
{
  ptx::fabric_try_pullred(ptx::op_and_op, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset,
                          size, bar);
}
