// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.instruction] [ptx.effects] [ptx.unlisted] cp_async_bulk_prefetch_tensor_override(space_global, const void*, const void*, const int32_t[2], uint64_t) is cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::cache_hint.override::global_address.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::cache_hint.override::global_address [generic(map),
//   global(base), {coords[0..1]}], policy;
TEST_PROBE void probe(const void* map, const void* base, const int32_t (&coords)[2], uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, coords, policy)),
                   void);
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, coords, policy);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::cache_hint.override::global_address [generic(map),
//   global(base), {coords[0..1]}], policy;
TEST_PROBE void repeated(const void* map, const void* base, const int32_t (&coords)[2], uint64_t policy, uint32_t trips)
{
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, coords, policy);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, coords, policy);
  }
}
#endif
