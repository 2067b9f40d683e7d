// Generated from the cp_reduce_async_bulk catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk] [ptx.types] cp_reduce_async_bulk(space_cluster, space_shared, op_and_op, uint32_t*, const uint32_t*, int16_t, uint64_t*) is cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.and.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.and.b32 [shared(dst)],
//   [shared(src)], size, [shared(bar)];
TEST_PROBE void probe(uint32_t* dst, const uint32_t* src, int16_t size, uint64_t* bar)
{
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_and_op, dst, src, size, bar);
}
