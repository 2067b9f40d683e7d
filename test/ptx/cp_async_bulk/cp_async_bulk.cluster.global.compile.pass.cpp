// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.instruction] [ptx.effects] cp_async_bulk(space_cluster, space_global, void*, const void*, uint32_t, uint64_t*) is cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [shared(dst)], [global(src)], size,
//   [shared(bar)];
TEST_PROBE void probe(void* dst, const void* src, uint32_t size, uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, dst, src, size, bar)), void);
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, dst, src, size, bar);
}

// VARIES:
// EMITS: cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [shared(dst)], [global(src)], 16,
//   [shared(bar)];
// EMITS: cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [shared(dst)], [global(src)], 0xfff0,
//   [shared(bar)];
TEST_PROBE void constants(void* dst, const void* src, uint64_t* bar)
{
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, dst, src, uint32_t{16}, bar);
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, dst, src, uint32_t{0xfff0}, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [shared(dst)], [global(src)], size,
//   [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(void* dst, const void* src, uint32_t size, uint64_t* bar, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, dst, src, size, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, dst, src, size, bar);
  }
  *data += 1;
}
#endif
