// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.types] [ptx.unlisted] fabric_try_put_tensor_counted_override(space_shared, sem_relaxed, scope_sys, const void*, uint32_t, uint64_t, uint64_t, const uint16_t[3], const Halves[2], uint16_t, const int32_t[3], const void*, uint32_t, uint64_t*) is fabric.try_put.async.tensor.3d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS:
//   fabric.try_put.async.tensor.3d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128
//   [generic(map), endpoint, offset, counter, {sizes[0..2]}, {strides[0..1]}, upper_strides, {coords[0..2]}],
//   [shared(src)], size, [shared(bar)];
TEST_PROBE void probe(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter, const uint16_t (&sizes)[3],
                      const Halves (&strides)[2], uint16_t upper_strides, const int32_t (&coords)[3], const void* src,
                      uint32_t size, uint64_t* bar)
{
  ptx::fabric_try_put_tensor_counted_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint,
                                              offset, counter, sizes, strides, upper_strides, coords, src, size, bar);
}
