// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.types] [ptx.unlisted] fabric_try_get(space_shared, sem_relaxed, scope_sys, void*, int16_t, uint64_t, int16_t, uint64_t*) is fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.b128.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.b128
//   [shared(dst)], [endpoint, offset], size, [shared(bar)];
TEST_PROBE void probe(void* dst, int16_t endpoint, uint64_t offset, int16_t size, uint64_t* bar)
{
  ptx::fabric_try_get(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, endpoint, offset, size, bar);
}
