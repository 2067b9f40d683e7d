// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.instruction] [ptx.effects] [ptx.unlisted] cp_async_bulk_prefetch_tensor_override(space_global, const void*, const void*, const uint16_t[2], const uint32_t[1], uint16_t, const int32_t[2], uint64_t) is cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::cache_hint.override::global_address.override::global_dim_stride.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::cache_hint.override::global_address.override::global_dim_stride
//   [generic(map), global(base), {sizes[0..1]}, {strides[0]}, upper_strides, {coords[0..1]}], policy;
TEST_PROBE void probe(const void* map, const void* base, const uint16_t (&sizes)[2], const uint32_t (&strides)[1],
                      uint16_t upper_strides, const int32_t (&coords)[2], uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides,
                                                                        upper_strides, coords, policy)),
                   void);
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

// VARIES:
// EMITS:
//   cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::cache_hint.override::global_address.override::global_dim_stride
//   [generic(map), global(base), {sizes[0..1]}, {strides[0]}, upper_strides, {coords[0..1]}], 0x12f0000000000000;
TEST_PROBE void constants(const void* map, const void* base, const uint16_t (&sizes)[2], const uint32_t (&strides)[1],
                          uint16_t upper_strides, const int32_t (&coords)[2])
{
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              uint64_t{0x12f0000000000000});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::cache_hint.override::global_address.override::global_dim_stride
//   [generic(map), global(base), {sizes[0..1]}, {strides[0]}, upper_strides, {coords[0..1]}], policy;
TEST_PROBE void repeated(const void* map, const void* base, const uint16_t (&sizes)[2], const uint32_t (&strides)[1],
                         uint16_t upper_strides, const int32_t (&coords)[2], uint64_t policy, uint32_t trips)
{
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                                policy);
  }
}
#endif
