// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.effects] [ptx.unlisted] fabric_try_get_tensor_override_L2_cache_hint(space_shared, sem_relaxed, scope_sys, void*, const void*, uint32_t, uint64_t, const uint16_t[3], const uint32_t[2], uint16_t, const int32_t[3], uint64_t*, uint64_t) is fabric.try_get.async.tensor.3d.shared::cta.tile.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   fabric.try_get.async.tensor.3d.shared::cta.tile.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128
//   [shared(dst)], [generic(map), endpoint, offset, {sizes[0..2]}, {strides[0..1]}, upper_strides, {coords[0..2]}],
//   [shared(bar)], policy;
TEST_PROBE void probe(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const uint16_t (&sizes)[3],
                      const uint32_t (&strides)[2], uint16_t upper_strides, const int32_t (&coords)[3], uint64_t* bar,
                      uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::fabric_try_get_tensor_override_L2_cache_hint(
                       ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map, endpoint, offset, sizes, strides,
                       upper_strides, coords, bar, policy)),
                   void);
  ptx::fabric_try_get_tensor_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map,
                                                    endpoint, offset, sizes, strides, upper_strides, coords, bar,
                                                    policy);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   fabric.try_get.async.tensor.3d.shared::cta.tile.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128
//   [shared(dst)], [generic(map), endpoint, offset, {sizes[0..2]}, {strides[0..1]}, upper_strides, {coords[0..2]}],
//   [shared(bar)], policy;
// ORDERS: data
TEST_PROBE void repeated(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const uint16_t (&sizes)[3],
                         const uint32_t (&strides)[2], uint16_t upper_strides, const int32_t (&coords)[3],
                         uint64_t* bar, uint64_t policy, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fabric_try_get_tensor_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map,
                                                    endpoint, offset, sizes, strides, upper_strides, coords, bar,
                                                    policy);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fabric_try_get_tensor_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map,
                                                      endpoint, offset, sizes, strides, upper_strides, coords, bar,
                                                      policy);
  }
  *data += 1;
}
#endif
