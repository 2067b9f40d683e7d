// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.instruction] [ptx.effects] cp_async_bulk_tensor(space_cluster, space_global, void*, const void*, const int32_t[3], uint64_t*) is cp.async.bulk.tensor.3d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.tensor.3d.shared::cluster.global.tile.mbarrier::complete_tx::bytes [shared(dst)], [generic(map),
//   {coords[0..2]}], [shared(bar)];
TEST_PROBE void probe(void* dst, const void* map, const int32_t (&coords)[3], uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar)),
                   void);
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.bulk.tensor.3d.shared::cluster.global.tile.mbarrier::complete_tx::bytes [shared(dst)],
//   [generic(map), {coords[0..2]}], [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(void* dst, const void* map, const int32_t (&coords)[3], uint64_t* bar, uint32_t* data,
                         uint32_t trips)
{
  *data = 1;
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar);
  }
  *data += 1;
}
#endif
