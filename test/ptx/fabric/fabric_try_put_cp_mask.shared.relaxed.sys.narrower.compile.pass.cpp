// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.types] [ptx.unlisted] fabric_try_put_cp_mask(space_shared, sem_relaxed, scope_sys, int16_t, uint64_t, const void*, int16_t, uint64_t*, uint16_t) is fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.cp_mask.relaxed.sys.b128.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.cp_mask.relaxed.sys.b128
//   [endpoint, offset], [shared(src)], size, [shared(bar)], byte_mask;
TEST_PROBE void probe(int16_t endpoint, uint64_t offset, const void* src, int16_t size, uint64_t* bar,
                      uint16_t byte_mask)
{
  ptx::fabric_try_put_cp_mask(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src, size, bar,
                              byte_mask);
}
