// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.types] [ptx.unlisted] cp_async_bulk_multicast_32b(space_cluster, space_global, void*, const void*, int16_t, uint64_t*, int16_t) is cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b [shared(dst)],
//   [global(src)], size, [shared(bar)], cta_mask;
TEST_PROBE void probe(void* dst, const void* src, int16_t size, uint64_t* bar, int16_t cta_mask)
{
  ptx::cp_async_bulk_multicast_32b(ptx::space_cluster, ptx::space_global, dst, src, size, bar, cta_mask);
}
