// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.effects] [ptx.unlisted] fabric_try_get_tensor_override(space_shared, sem_relaxed, scope_sys, void*, const void*, uint32_t, uint64_t, const uint16_t[1], const int32_t[1], uint64_t*) is fabric.try_get.async.tensor.1d.shared::cta.tile.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.override::global_dim.relaxed.sys.b128.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   fabric.try_get.async.tensor.1d.shared::cta.tile.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.override::global_dim.relaxed.sys.b128
//   [shared(dst)], [generic(map), endpoint, offset, {sizes[0]}, {coords[0]}], [shared(bar)];
TEST_PROBE void probe(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const uint16_t (&sizes)[1],
                      const int32_t (&coords)[1], uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::fabric_try_get_tensor_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys,
                                                                dst, map, endpoint, offset, sizes, coords, bar)),
                   void);
  ptx::fabric_try_get_tensor_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map, endpoint, offset,
                                      sizes, coords, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   fabric.try_get.async.tensor.1d.shared::cta.tile.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.override::global_dim.relaxed.sys.b128
//   [shared(dst)], [generic(map), endpoint, offset, {sizes[0]}, {coords[0]}], [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const uint16_t (&sizes)[1],
                         const int32_t (&coords)[1], uint64_t* bar, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fabric_try_get_tensor_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map, endpoint, offset,
                                      sizes, coords, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fabric_try_get_tensor_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map, endpoint, offset,
                                        sizes, coords, bar);
  }
  *data += 1;
}
#endif
