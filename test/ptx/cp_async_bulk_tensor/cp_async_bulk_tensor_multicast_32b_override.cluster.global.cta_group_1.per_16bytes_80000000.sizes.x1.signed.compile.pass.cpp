// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.types] [ptx.unlisted] cp_async_bulk_tensor_multicast_32b_override(space_cluster, space_global, cta_group_1, mbarrier_report_valid_per_16bytes_80000000, void*, const void*, const void*, const int16_t[1], const int32_t[1], uint64_t*, uint32_t) is cp.async.bulk.tensor.1d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.cta_group::1.multicast::cluster::32b.mbarrier::report::validity::per_16bytes::80000000.override::global_address.override::global_dim.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   cp.async.bulk.tensor.1d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.cta_group::1.multicast::cluster::32b.mbarrier::report::validity::per_16bytes::80000000.override::global_address.override::global_dim
//   [shared(dst)], [generic(map), global(base), {sizes[0]}, {coords[0]}], [shared(bar)], cta_mask;
TEST_PROBE void probe(void* dst, const void* map, const void* base, const int16_t (&sizes)[1],
                      const int32_t (&coords)[1], uint64_t* bar, uint32_t cta_mask)
{
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, base,
                                                   sizes, coords, bar, cta_mask);
}
