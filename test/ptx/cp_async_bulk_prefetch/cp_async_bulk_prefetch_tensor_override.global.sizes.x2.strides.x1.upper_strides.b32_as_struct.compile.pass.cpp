// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.types] [ptx.unlisted] cp_async_bulk_prefetch_tensor_override(space_global, const void*, const void*, const uint16_t[2], const Halves[1], uint16_t, const int32_t[2], uint64_t) is cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::cache_hint.override::global_address.override::global_dim_stride.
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
//   cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::cache_hint.override::global_address.override::global_dim_stride
//   [generic(map), global(base), {sizes[0..1]}, {strides[0]}, upper_strides, {coords[0..1]}], policy;
TEST_PROBE void probe(const void* map, const void* base, const uint16_t (&sizes)[2], const Halves (&strides)[1],
                      uint16_t upper_strides, const int32_t (&coords)[2], uint64_t policy)
{
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}
