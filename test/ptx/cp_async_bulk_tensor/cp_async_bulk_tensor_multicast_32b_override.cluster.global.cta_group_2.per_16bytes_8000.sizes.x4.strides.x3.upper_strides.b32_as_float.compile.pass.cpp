// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.types] [ptx.unlisted] cp_async_bulk_tensor_multicast_32b_override(space_cluster, space_global, cta_group_2, mbarrier_report_valid_per_16bytes_8000, void*, const void*, const void*, const uint16_t[4], const float[3], uint16_t, const int32_t[4], uint64_t*, uint32_t) is cp.async.bulk.tensor.4d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.cta_group::2.multicast::cluster::32b.mbarrier::report::validity::per_16bytes::8000.override::global_address.override::global_dim_stride.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   cp.async.bulk.tensor.4d.shared::cluster.global.tile.mbarrier::complete_tx::bytes.cta_group::2.multicast::cluster::32b.mbarrier::report::validity::per_16bytes::8000.override::global_address.override::global_dim_stride
//   [shared(dst)], [generic(map), global(base), {sizes[0..3]}, {strides[0..2]}, upper_strides, {coords[0..3]}],
//   [shared(bar)], cta_mask;
TEST_PROBE void probe(void* dst, const void* map, const void* base, const uint16_t (&sizes)[4],
                      const float (&strides)[3], uint16_t upper_strides, const int32_t (&coords)[4], uint64_t* bar,
                      uint32_t cta_mask)
{
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                                   ptx::mbarrier_report_valid_per_16bytes_8000, dst, map, base, sizes,
                                                   strides, upper_strides, coords, bar, cta_mask);
}
