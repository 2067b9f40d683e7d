// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.instruction] [ptx.effects] [ptx.unlisted] cp_async_bulk_tensor(space_shared, space_global, cta_group_2, mbarrier_report_valid_per_16bytes_8, void*, const void*, const int32_t[5], uint64_t*) is cp.async.bulk.tensor.5d.shared::cta.global.tile.mbarrier::complete_tx::bytes.cta_group::2.mbarrier::report::validity::per_16bytes::8.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   cp.async.bulk.tensor.5d.shared::cta.global.tile.mbarrier::complete_tx::bytes.cta_group::2.mbarrier::report::validity::per_16bytes::8
//   [shared(dst)], [generic(map), {coords[0..4]}], [shared(bar)];
TEST_PROBE void probe(void* dst, const void* map, const int32_t (&coords)[5], uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk_tensor(ptx::space_shared, ptx::space_global, ptx::cta_group_2,
                                                      ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar)),
                   void);
  ptx::cp_async_bulk_tensor(ptx::space_shared, ptx::space_global, ptx::cta_group_2,
                            ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   cp.async.bulk.tensor.5d.shared::cta.global.tile.mbarrier::complete_tx::bytes.cta_group::2.mbarrier::report::validity::per_16bytes::8
//   [shared(dst)], [generic(map), {coords[0..4]}], [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(void* dst, const void* map, const int32_t (&coords)[5], uint64_t* bar, uint32_t* data,
                         uint32_t trips)
{
  *data = 1;
  ptx::cp_async_bulk_tensor(ptx::space_shared, ptx::space_global, ptx::cta_group_2,
                            ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_tensor(ptx::space_shared, ptx::space_global, ptx::cta_group_2,
                              ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar);
  }
  *data += 1;
}
#endif
