// Generated from the cp_reduce_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk_tensor] [ptx.types] [ptx.unlisted] cp_reduce_async_bulk_tensor_override(space_global, space_shared, op_max, const void*, const void*, const uint16_t[3], const Halves[2], uint16_t, const int32_t[3], const void*) is cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.tile.override::global_address.override::global_dim_stride.bulk_group.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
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
//   cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.tile.override::global_address.override::global_dim_stride.bulk_group
//   [generic(map), global(base), {sizes[0..2]}, {strides[0..1]}, upper_strides, {coords[0..2]}], [shared(src)];
TEST_PROBE void probe(const void* map, const void* base, const uint16_t (&sizes)[3], const Halves (&strides)[2],
                      uint16_t upper_strides, const int32_t (&coords)[3], const void* src)
{
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
}
