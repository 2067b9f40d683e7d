// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.effects] [ptx.unlisted] fabric_try_put_tensor_override_L2_cache_hint(space_shared, sem_relaxed, scope_sys, const void*, uint32_t, uint64_t, const uint16_t[5], const uint32_t[4], uint16_t, const int32_t[5], const void*, uint32_t, uint64_t*, uint64_t) is fabric.try_put.async.tensor.5d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   fabric.try_put.async.tensor.5d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128
//   [generic(map), endpoint, offset, {sizes[0..4]}, {strides[0..3]}, upper_strides, {coords[0..4]}], [shared(src)],
//   size, [shared(bar)], policy;
TEST_PROBE void probe(const void* map, uint32_t endpoint, uint64_t offset, const uint16_t (&sizes)[5],
                      const uint32_t (&strides)[4], uint16_t upper_strides, const int32_t (&coords)[5], const void* src,
                      uint32_t size, uint64_t* bar, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::fabric_try_put_tensor_override_L2_cache_hint(
                       ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint, offset, sizes, strides,
                       upper_strides, coords, src, size, bar, policy)),
                   void);
  ptx::fabric_try_put_tensor_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint,
                                                    offset, sizes, strides, upper_strides, coords, src, size, bar,
                                                    policy);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   fabric.try_put.async.tensor.5d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128
//   [generic(map), endpoint, offset, {sizes[0..4]}, {strides[0..3]}, upper_strides, {coords[0..4]}], [shared(src)],
//   size, [shared(bar)], policy;
// ORDERS: data
TEST_PROBE void repeated(const void* map, uint32_t endpoint, uint64_t offset, const uint16_t (&sizes)[5],
                         const uint32_t (&strides)[4], uint16_t upper_strides, const int32_t (&coords)[5],
                         const void* src, uint32_t size, uint64_t* bar, uint64_t policy, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fabric_try_put_tensor_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint,
                                                    offset, sizes, strides, upper_strides, coords, src, size, bar,
                                                    policy);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fabric_try_put_tensor_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                      endpoint, offset, sizes, strides, upper_strides, coords, src,
                                                      size, bar, policy);
  }
  *data += 1;
}
#endif
