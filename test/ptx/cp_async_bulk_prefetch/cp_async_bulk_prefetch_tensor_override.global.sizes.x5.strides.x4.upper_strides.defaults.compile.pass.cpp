// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.instruction] [ptx.unlisted] cp_async_bulk_prefetch_tensor_override(space_global, const void*, const void*, const uint16_t[5], const uint32_t[4], uint16_t, const int32_t[5]) has the right default arguments.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   cp.async.bulk.prefetch.tensor.5d.L2.global.tile.L2::cache_hint.override::global_address.override::global_dim_stride
//   [generic(map), global(base), {sizes[0..4]}, {strides[0..3]}, upper_strides, {coords[0..4]}], 0x10f0000000000000;
TEST_PROBE void probe(const void* map, const void* base, const uint16_t (&sizes)[5], const uint32_t (&strides)[4],
                      uint16_t upper_strides, const int32_t (&coords)[5])
{
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords);
}
