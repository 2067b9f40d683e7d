// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.instruction] [ptx.effects] [ptx.unlisted] cp_async_bulk_tensor_multicast_32b_override(space_cluster, space_global, cta_group_2, mbarrier_report_valid_per_16bytes_80000000, void*, const void*, const void*, const uint16_t[4], const uint32_t[3], uint16_t, const int32_t[4], uint64_t*, uint32_t) is cp.async.bulk.tensor.4d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.cta_group::2.multicast::cluster::32b.mbarrier::report::validity::per_16bytes::80000000.override::global_address.override::global_dim_stride.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   cp.async.bulk.tensor.4d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.cta_group::2.multicast::cluster::32b.mbarrier::report::validity::per_16bytes::80000000.override::global_address.override::global_dim_stride
//   [shared(dst)], [generic(map), global(base), {sizes[0..3]}, {strides[0..2]}, upper_strides, {coords[0..3]}],
//   [shared(bar)], cta_mask;
TEST_PROBE void probe(void* dst, const void* map, const void* base, const uint16_t (&sizes)[4],
                      const uint32_t (&strides)[3], uint16_t upper_strides, const int32_t (&coords)[4], uint64_t* bar,
                      uint32_t cta_mask)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::cp_async_bulk_tensor_multicast_32b_override(
          ptx::space_cluster, ptx::space_global, ptx::cta_group_2, ptx::mbarrier_report_valid_per_16bytes_80000000, dst,
          map, base, sizes, strides, upper_strides, coords, bar, cta_mask)),
      void);
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                                   ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, base,
                                                   sizes, strides, upper_strides, coords, bar, cta_mask);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   cp.async.bulk.tensor.4d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.cta_group::2.multicast::cluster::32b.mbarrier::report::validity::per_16bytes::80000000.override::global_address.override::global_dim_stride
//   [shared(dst)], [generic(map), global(base), {sizes[0..3]}, {strides[0..2]}, upper_strides, {coords[0..3]}],
//   [shared(bar)], cta_mask;
// ORDERS: data
TEST_PROBE void repeated(void* dst, const void* map, const void* base, const uint16_t (&sizes)[4],
                         const uint32_t (&strides)[3], uint16_t upper_strides, const int32_t (&coords)[4],
                         uint64_t* bar, uint32_t cta_mask, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                                   ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, base,
                                                   sizes, strides, upper_strides, coords, bar, cta_mask);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                                     ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, base,
                                                     sizes, strides, upper_strides, coords, bar, cta_mask);
  }
  *data += 1;
}
#endif
