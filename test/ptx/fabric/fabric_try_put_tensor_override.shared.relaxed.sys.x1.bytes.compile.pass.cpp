// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.types] [ptx.unlisted] fabric_try_put_tensor_override(space_shared, sem_relaxed, scope_sys, const void*, uint32_t, uint64_t, const Bytes[1], const int32_t[1], const void*, uint32_t, uint64_t*) is fabric.try_put.async.tensor.1d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim.relaxed.sys.b128.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[2];
};

// EMITS:
//   fabric.try_put.async.tensor.1d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim.relaxed.sys.b128
//   [generic(map), endpoint, offset, {sizes[0]}, {coords[0]}], [shared(src)], size, [shared(bar)];
// UNALIGNED: sizes
TEST_PROBE void probe(const void* map, uint32_t endpoint, uint64_t offset, const Bytes (&sizes)[1],
                      const int32_t (&coords)[1], const void* src, uint32_t size, uint64_t* bar)
{
  ptx::fabric_try_put_tensor_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint, offset, sizes,
                                      coords, src, size, bar);
}
