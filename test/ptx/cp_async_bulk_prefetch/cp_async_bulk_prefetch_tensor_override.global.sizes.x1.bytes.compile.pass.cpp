// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.types] [ptx.unlisted] cp_async_bulk_prefetch_tensor_override(space_global, const void*, const void*, const Bytes[1], const int32_t[1], uint64_t) is cp.async.bulk.prefetch.tensor.1d.L2.global.tile.L2::cache_hint.override::global_address.override::global_dim.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[2];
};

// EMITS: cp.async.bulk.prefetch.tensor.1d.L2.global.tile.L2::cache_hint.override::global_address.override::global_dim
//   [generic(map), global(base), {sizes[0]}, {coords[0]}], policy;
// UNALIGNED: sizes
TEST_PROBE void probe(const void* map, const void* base, const Bytes (&sizes)[1], const int32_t (&coords)[1],
                      uint64_t policy)
{
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, coords, policy);
}
