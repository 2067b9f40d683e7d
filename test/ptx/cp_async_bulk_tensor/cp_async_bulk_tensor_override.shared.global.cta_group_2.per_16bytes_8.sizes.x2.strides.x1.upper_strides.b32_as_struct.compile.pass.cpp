// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.types] [ptx.unlisted] cp_async_bulk_tensor_override(space_shared, space_global, cta_group_2, mbarrier_report_valid_per_16bytes_8, void*, const void*, const void*, const uint16_t[2], const Halves[1], uint16_t, const int32_t[2], uint64_t*) is cp.async.bulk.tensor.2d.shared::cta.global.tile.mbarrier::complete_tx::bytes.cta_group::2.mbarrier::report::validity::per_16bytes::8.override::global_address.override::global_dim_stride.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS:
//   cp.async.bulk.tensor.2d.shared::cta.global.tile.mbarrier::complete_tx::bytes.cta_group::2.mbarrier::report::validity::per_16bytes::8.override::global_address.override::global_dim_stride
//   [shared(dst)], [generic(map), global(base), {sizes[0..1]}, {strides[0]}, upper_strides, {coords[0..1]}],
//   [shared(bar)];
TEST_PROBE void probe(void* dst, const void* map, const void* base, const uint16_t (&sizes)[2],
                      const Halves (&strides)[1], uint16_t upper_strides, const int32_t (&coords)[2], uint64_t* bar)
{
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_2,
                                     ptx::mbarrier_report_valid_per_16bytes_8, dst, map, base, sizes, strides,
                                     upper_strides, coords, bar);
}
