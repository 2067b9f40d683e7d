// Generated from the cp_reduce_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk_tensor] [ptx.instruction] [ptx.effects] [ptx.unlisted] cp_reduce_async_bulk_tensor_override(space_global, space_shared, op_inc, const void*, const void*, const uint16_t[5], const uint32_t[4], uint16_t, const int32_t[5], const void*) is cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.tile.override::global_address.override::global_dim_stride.bulk_group.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.tile.override::global_address.override::global_dim_stride.bulk_group
//   [generic(map), global(base), {sizes[0..4]}, {strides[0..3]}, upper_strides, {coords[0..4]}], [shared(src)];
TEST_PROBE void probe(const void* map, const void* base, const uint16_t (&sizes)[5], const uint32_t (&strides)[4],
                      uint16_t upper_strides, const int32_t (&coords)[5], const void* src)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base,
                                                         sizes, strides, upper_strides, coords, src)),
      void);
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.tile.override::global_address.override::global_dim_stride.bulk_group
//   [generic(map), global(base), {sizes[0..4]}, {strides[0..3]}, upper_strides, {coords[0..4]}], [shared(src)];
// ORDERS: data
TEST_PROBE void repeated(const void* map, const void* base, const uint16_t (&sizes)[5], const uint32_t (&strides)[4],
                         uint16_t upper_strides, const int32_t (&coords)[5], const void* src, uint32_t* data,
                         uint32_t trips)
{
  *data = 1;
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                              strides, upper_strides, coords, src);
  }
  *data += 1;
}
#endif
