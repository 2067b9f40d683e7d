// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.instruction] [ptx.unlisted] cp_async_bulk_prefetch_tensor(space_global, const void*, const int32_t[2]) has the right default arguments.
// REQUIRES: cccl-3.4.3, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.prefetch.tensor.2d.L2.global.tile.L2::cache_hint [generic(map), {coords[0..1]}],
//   0x10f0000000000000;
TEST_PROBE void probe(const void* map, const int32_t (&coords)[2])
{
  ptx::cp_async_bulk_prefetch_tensor(ptx::space_global, map, coords);
}
