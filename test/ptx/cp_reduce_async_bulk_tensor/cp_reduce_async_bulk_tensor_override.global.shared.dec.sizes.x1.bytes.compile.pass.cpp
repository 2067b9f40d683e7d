// Generated from the cp_reduce_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk_tensor] [ptx.types] [ptx.unlisted] cp_reduce_async_bulk_tensor_override(space_global, space_shared, op_dec, const void*, const void*, const Bytes[1], const int32_t[1], const void*) is cp.reduce.async.bulk.tensor.1d.global.shared::cta.dec.tile.override::global_address.override::global_dim.bulk_group.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[2];
};

// EMITS:
//   cp.reduce.async.bulk.tensor.1d.global.shared::cta.dec.tile.override::global_address.override::global_dim.bulk_group
//   [generic(map), global(base), {sizes[0]}, {coords[0]}], [shared(src)];
// UNALIGNED: sizes
TEST_PROBE void probe(const void* map, const void* base, const Bytes (&sizes)[1], const int32_t (&coords)[1],
                      const void* src)
{
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes, coords,
                                            src);
}
