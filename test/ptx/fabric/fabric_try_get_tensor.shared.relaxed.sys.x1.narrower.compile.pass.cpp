// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.types] [ptx.unlisted] fabric_try_get_tensor(space_shared, sem_relaxed, scope_sys, void*, const void*, int16_t, uint64_t, const int32_t[1], uint64_t*) is fabric.try_get.async.tensor.1d.shared::cta.tile.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.relaxed.sys.b128.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   fabric.try_get.async.tensor.1d.shared::cta.tile.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.relaxed.sys.b128
//   [shared(dst)], [generic(map), endpoint, offset, {coords[0]}], [shared(bar)];
TEST_PROBE void probe(void* dst, const void* map, int16_t endpoint, uint64_t offset, const int32_t (&coords)[1],
                      uint64_t* bar)
{
  ptx::fabric_try_get_tensor(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map, endpoint, offset, coords,
                             bar);
}
