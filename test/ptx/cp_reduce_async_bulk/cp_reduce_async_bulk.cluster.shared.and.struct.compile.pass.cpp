// Generated from the cp_reduce_async_bulk catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk] [ptx.types] cp_reduce_async_bulk(space_cluster, space_shared, op_and_op, Halves*, const Halves*, uint32_t, uint64_t*) is cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.and.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS: cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.and.b32 [shared(dst)],
//   [shared(src)], size, [shared(bar)];
TEST_PROBE void probe(Halves* dst, const Halves* src, uint32_t size, uint64_t* bar)
{
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_and_op, dst, src, size, bar);
}
