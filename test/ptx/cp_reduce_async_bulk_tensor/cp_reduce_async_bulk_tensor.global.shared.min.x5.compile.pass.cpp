// Generated from the cp_reduce_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk_tensor] [ptx.instruction] [ptx.effects] cp_reduce_async_bulk_tensor(space_global, space_shared, op_min, const void*, const int32_t[5], const void*) is cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.tile.bulk_group.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.tile.bulk_group [generic(map), {coords[0..4]}],
//   [shared(src)];
TEST_PROBE void probe(const void* map, const int32_t (&coords)[5], const void* src)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_min, map, coords, src)),
      void);
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_min, map, coords, src);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.tile.bulk_group [generic(map), {coords[0..4]}],
//   [shared(src)];
// ORDERS: data
TEST_PROBE void repeated(const void* map, const int32_t (&coords)[5], const void* src, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_min, map, coords, src);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_min, map, coords, src);
  }
  *data += 1;
}
#endif
