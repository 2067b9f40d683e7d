// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.instruction] [ptx.effects] [ptx.unlisted] cp_async_bulk_tensor_multicast_32b_override(space_cluster, space_global, cta_group_1, mbarrier_report_valid_per_element_ff, void*, const void*, const void*, const int32_t[5], uint64_t*, uint32_t) is cp.async.bulk.tensor.5d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.cta_group::1.multicast::cluster::32b.mbarrier::report::validity::per_element::ff.override::global_address.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   cp.async.bulk.tensor.5d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.cta_group::1.multicast::cluster::32b.mbarrier::report::validity::per_element::ff.override::global_address
//   [shared(dst)], [generic(map), global(base), {coords[0..4]}], [shared(bar)], cta_mask;
TEST_PROBE void probe(void* dst, const void* map, const void* base, const int32_t (&coords)[5], uint64_t* bar,
                      uint32_t cta_mask)
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk_tensor_multicast_32b_override(
                       ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                       ptx::mbarrier_report_valid_per_element_ff, dst, map, base, coords, bar, cta_mask)),
                   void);
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_valid_per_element_ff, dst, map, base, coords,
                                                   bar, cta_mask);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   cp.async.bulk.tensor.5d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.cta_group::1.multicast::cluster::32b.mbarrier::report::validity::per_element::ff.override::global_address
//   [shared(dst)], [generic(map), global(base), {coords[0..4]}], [shared(bar)], cta_mask;
// ORDERS: data
TEST_PROBE void repeated(void* dst, const void* map, const void* base, const int32_t (&coords)[5], uint64_t* bar,
                         uint32_t cta_mask, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_valid_per_element_ff, dst, map, base, coords,
                                                   bar, cta_mask);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                     ptx::mbarrier_report_valid_per_element_ff, dst, map, base, coords,
                                                     bar, cta_mask);
  }
  *data += 1;
}
#endif
