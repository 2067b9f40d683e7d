// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.types] [ptx.unlisted] fabric_try_put_tensor(space_shared, sem_relaxed, scope_sys, const void*, int16_t, uint64_t, const int32_t[1], const void*, int16_t, uint64_t*) is fabric.try_put.async.tensor.1d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   fabric.try_put.async.tensor.1d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128
//   [generic(map), endpoint, offset, {coords[0]}], [shared(src)], size, [shared(bar)];
TEST_PROBE void probe(const void* map, int16_t endpoint, uint64_t offset, const int32_t (&coords)[1], const void* src,
                      int16_t size, uint64_t* bar)
{
  ptx::fabric_try_put_tensor(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint, offset, coords, src,
                             size, bar);
}
