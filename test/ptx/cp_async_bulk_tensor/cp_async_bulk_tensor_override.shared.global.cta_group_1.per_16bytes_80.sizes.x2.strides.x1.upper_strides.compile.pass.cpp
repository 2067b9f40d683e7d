// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.instruction] [ptx.effects] [ptx.unlisted] cp_async_bulk_tensor_override(space_shared, space_global, cta_group_1, mbarrier_report_valid_per_16bytes_80, void*, const void*, const void*, const uint16_t[2], const uint32_t[1], uint16_t, const int32_t[2], uint64_t*) is cp.async.bulk.tensor.2d.shared::cta.global.tile.mbarrier::complete_tx::bytes.cta_group::1.mbarrier::report::validity::per_16bytes::80.override::global_address.override::global_dim_stride.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   cp.async.bulk.tensor.2d.shared::cta.global.tile.mbarrier::complete_tx::bytes.cta_group::1.mbarrier::report::validity::per_16bytes::80.override::global_address.override::global_dim_stride
//   [shared(dst)], [generic(map), global(base), {sizes[0..1]}, {strides[0]}, upper_strides, {coords[0..1]}],
//   [shared(bar)];
TEST_PROBE void probe(void* dst, const void* map, const void* base, const uint16_t (&sizes)[2],
                      const uint32_t (&strides)[1], uint16_t upper_strides, const int32_t (&coords)[2], uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                                               ptx::mbarrier_report_valid_per_16bytes_80, dst, map,
                                                               base, sizes, strides, upper_strides, coords, bar)),
                   void);
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_valid_per_16bytes_80, dst, map, base, sizes, strides,
                                     upper_strides, coords, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   cp.async.bulk.tensor.2d.shared::cta.global.tile.mbarrier::complete_tx::bytes.cta_group::1.mbarrier::report::validity::per_16bytes::80.override::global_address.override::global_dim_stride
//   [shared(dst)], [generic(map), global(base), {sizes[0..1]}, {strides[0]}, upper_strides, {coords[0..1]}],
//   [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(void* dst, const void* map, const void* base, const uint16_t (&sizes)[2],
                         const uint32_t (&strides)[1], uint16_t upper_strides, const int32_t (&coords)[2],
                         uint64_t* bar, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_valid_per_16bytes_80, dst, map, base, sizes, strides,
                                     upper_strides, coords, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                       ptx::mbarrier_report_valid_per_16bytes_80, dst, map, base, sizes, strides,
                                       upper_strides, coords, bar);
  }
  *data += 1;
}
#endif
