// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.types] [ptx.unlisted] cp_async_bulk_tensor_override(space_shared, space_global, cta_group_2, mbarrier_report_valid_per_16bytes_80, void*, const void*, const void*, const Halves[1], const int32_t[1], uint64_t*) is cp.async.bulk.tensor.1d.shared::cta.global.tile.mbarrier::complete_tx::bytes.cta_group::2.mbarrier::report::validity::per_16bytes::80.override::global_address.override::global_dim.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(2) Halves
{
  uint8_t low;
  uint8_t high;
};

// EMITS:
//   cp.async.bulk.tensor.1d.shared::cta.global.tile.mbarrier::complete_tx::bytes.cta_group::2.mbarrier::report::validity::per_16bytes::80.override::global_address.override::global_dim
//   [shared(dst)], [generic(map), global(base), {sizes[0]}, {coords[0]}], [shared(bar)];
TEST_PROBE void probe(void* dst, const void* map, const void* base, const Halves (&sizes)[1],
                      const int32_t (&coords)[1], uint64_t* bar)
{
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_2,
                                     ptx::mbarrier_report_valid_per_16bytes_80, dst, map, base, sizes, coords, bar);
}
