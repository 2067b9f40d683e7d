// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.types] [ptx.unlisted] cp_async_bulk_prefetch_tensor_override(space_global, const void*, const void*, const Halves[4], const uint32_t[3], Halves, const int32_t[4], uint64_t) is cp.async.bulk.prefetch.tensor.4d.L2.global.tile.L2::cache_hint.override::global_address.override::global_dim_stride.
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
//   cp.async.bulk.prefetch.tensor.4d.L2.global.tile.L2::cache_hint.override::global_address.override::global_dim_stride
//   [generic(map), global(base), {sizes[0..3]}, {strides[0..2]}, upper_strides, {coords[0..3]}], policy;
TEST_PROBE void probe(const void* map, const void* base, const Halves (&sizes)[4], const uint32_t (&strides)[3],
                      Halves upper_strides, const int32_t (&coords)[4], uint64_t policy)
{
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}
