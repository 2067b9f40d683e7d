// Generated from the cp_reduce_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk_tensor] [ptx.types] [ptx.unlisted] cp_reduce_async_bulk_tensor_override(space_global, space_shared, op_max, const void*, const void*, const Halves[4], const uint32_t[3], Halves, const int32_t[4], const void*) is cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.tile.override::global_address.override::global_dim_stride.bulk_group.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(2) Halves
{
  uint8_t low;
  uint8_t high;
};

// EMITS:
//   cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.tile.override::global_address.override::global_dim_stride.bulk_group
//   [generic(map), global(base), {sizes[0..3]}, {strides[0..2]}, upper_strides, {coords[0..3]}], [shared(src)];
TEST_PROBE void probe(const void* map, const void* base, const Halves (&sizes)[4], const uint32_t (&strides)[3],
                      Halves upper_strides, const int32_t (&coords)[4], const void* src)
{
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
}
