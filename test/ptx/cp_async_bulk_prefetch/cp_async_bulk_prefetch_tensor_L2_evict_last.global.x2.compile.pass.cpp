// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.instruction] [ptx.effects] [ptx.unlisted] cp_async_bulk_prefetch_tensor_L2_evict_last(space_global, const void*, const int32_t[2]) is cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::evict_last.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::evict_last [generic(map), {coords[0..1]}];
TEST_PROBE void probe(const void* map, const int32_t (&coords)[2])
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk_prefetch_tensor_L2_evict_last(ptx::space_global, map, coords)), void);
  ptx::cp_async_bulk_prefetch_tensor_L2_evict_last(ptx::space_global, map, coords);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::evict_last [generic(map), {coords[0..1]}];
TEST_PROBE void repeated(const void* map, const int32_t (&coords)[2], uint32_t trips)
{
  ptx::cp_async_bulk_prefetch_tensor_L2_evict_last(ptx::space_global, map, coords);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_prefetch_tensor_L2_evict_last(ptx::space_global, map, coords);
  }
}
#endif
