// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.instruction] [ptx.effects] [ptx.unlisted] cp_async_bulk(space_cluster, space_global, mbarrier_report_valid_per_element_ff, void*, const void*, uint32_t, uint64_t*) is cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff
//   [shared(dst)], [global(src)], size, [shared(bar)];
TEST_PROBE void probe(void* dst, const void* src, uint32_t size, uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global,
                                               ptx::mbarrier_report_valid_per_element_ff, dst, src, size, bar)),
                   void);
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, ptx::mbarrier_report_valid_per_element_ff, dst, src, size,
                     bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff
//   [shared(dst)], [global(src)], size, [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(void* dst, const void* src, uint32_t size, uint64_t* bar, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, ptx::mbarrier_report_valid_per_element_ff, dst, src, size,
                     bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, ptx::mbarrier_report_valid_per_element_ff, dst, src, size,
                       bar);
  }
  *data += 1;
}
#endif
