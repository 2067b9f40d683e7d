// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.instruction] [ptx.effects] [ptx.unlisted] cp_async_bulk_tensor_override(space_global, space_shared, const void*, const void*, const int32_t[4], const void*) is cp.async.bulk.tensor.4d.global.shared::cta.tile.bulk_group.override::global_address.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.tensor.4d.global.shared::cta.tile.bulk_group.override::global_address [generic(map),
//   global(base), {coords[0..3]}], [shared(src)];
TEST_PROBE void probe(const void* map, const void* base, const int32_t (&coords)[4], const void* src)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, coords, src)), void);
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, coords, src);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.bulk.tensor.4d.global.shared::cta.tile.bulk_group.override::global_address [generic(map),
//   global(base), {coords[0..3]}], [shared(src)];
// ORDERS: data
TEST_PROBE void repeated(const void* map, const void* base, const int32_t (&coords)[4], const void* src, uint32_t* data,
                         uint32_t trips)
{
  *data = 1;
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, coords, src);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, coords, src);
  }
  *data += 1;
}
#endif
