// Generated from the cp_reduce_async_bulk catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk] [ptx.instruction] [ptx.effects] cp_reduce_async_bulk(space_cluster, space_shared, op_dec, uint32_t*, const uint32_t*, uint32_t, uint64_t*) is cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.dec.u32.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.dec.u32 [shared(dst)],
//   [shared(src)], size, [shared(bar)];
TEST_PROBE void probe(uint32_t* dst, const uint32_t* src, uint32_t size, uint64_t* bar)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_dec, dst, src, size, bar)),
      void);
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_dec, dst, src, size, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.dec.u32 [shared(dst)],
//   [shared(src)], size, [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(uint32_t* dst, const uint32_t* src, uint32_t size, uint64_t* bar, uint32_t* data,
                         uint32_t trips)
{
  *data = 1;
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_dec, dst, src, size, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_dec, dst, src, size, bar);
  }
  *data += 1;
}
#endif
