// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.instruction] [ptx.unlisted] cp_async_bulk_prefetch_tensor_override(space_global, const void*, const void*, const int32_t[1]) has the right default arguments.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.prefetch.tensor.1d.L2.global.tile.L2::cache_hint.override::global_address [generic(map),
//   global(base), {coords[0]}], 0x10f0000000000000;
TEST_PROBE void probe(const void* map, const void* base, const int32_t (&coords)[1])
{
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, coords);
}
