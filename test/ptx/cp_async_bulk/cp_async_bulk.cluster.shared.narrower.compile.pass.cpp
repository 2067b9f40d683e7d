// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.types] cp_async_bulk(space_cluster, space_shared, void*, const void*, int16_t, uint64_t*) is cp.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes [shared(dst)], [shared(src)], size,
//   [shared(bar)];
TEST_PROBE void probe(void* dst, const void* src, int16_t size, uint64_t* bar)
{
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_shared, dst, src, size, bar);
}
