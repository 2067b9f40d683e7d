// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.types] [ptx.unlisted] cp_async_bulk_tensor_override(space_global, space_shared, const void*, const void*, const uint16_t[4], const Bytes[3], uint16_t, const int32_t[4], const void*) is cp.async.bulk.tensor.4d.global.shared::cta.tile.bulk_group.override::global_address.override::global_dim_stride.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS:
//   cp.async.bulk.tensor.4d.global.shared::cta.tile.bulk_group.override::global_address.override::global_dim_stride
//   [generic(map), global(base), {sizes[0..3]}, {strides[0..2]}, upper_strides, {coords[0..3]}], [shared(src)];
// UNALIGNED: strides
TEST_PROBE void probe(const void* map, const void* base, const uint16_t (&sizes)[4], const Bytes (&strides)[3],
                      uint16_t upper_strides, const int32_t (&coords)[4], const void* src)
{
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}
