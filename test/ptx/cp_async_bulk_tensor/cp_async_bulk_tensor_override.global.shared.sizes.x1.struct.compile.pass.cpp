// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.types] [ptx.unlisted] cp_async_bulk_tensor_override(space_global, space_shared, const void*, const void*, const Halves[1], const int32_t[1], const void*) is cp.async.bulk.tensor.1d.global.shared::cta.tile.bulk_group.override::global_address.override::global_dim.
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

// EMITS: cp.async.bulk.tensor.1d.global.shared::cta.tile.bulk_group.override::global_address.override::global_dim
//   [generic(map), global(base), {sizes[0]}, {coords[0]}], [shared(src)];
TEST_PROBE void probe(const void* map, const void* base, const Halves (&sizes)[1], const int32_t (&coords)[1],
                      const void* src)
{
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, coords, src);
}
