// Generated from the cp_reduce_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk_tensor] [ptx.types] [ptx.unlisted] cp_reduce_async_bulk_tensor_override(space_global, space_shared, op_and_op, const void*, const void*, const uint16_t[4], const Code[3], uint16_t, const int32_t[4], const void*) is cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.tile.override::global_address.override::global_dim_stride.bulk_group.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

enum class Code : uint32_t
{
};

// EMITS:
//   cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.tile.override::global_address.override::global_dim_stride.bulk_group
//   [generic(map), global(base), {sizes[0..3]}, {strides[0..2]}, upper_strides, {coords[0..3]}], [shared(src)];
TEST_PROBE void probe(const void* map, const void* base, const uint16_t (&sizes)[4], const Code (&strides)[3],
                      uint16_t upper_strides, const int32_t (&coords)[4], const void* src)
{
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
}
