// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.arguments] [ptx.unlisted] cp_async_bulk_tensor_tile_scatter4_override rejects an array whose length no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, const void* base, const int32_t (&coords)[6], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_tile_scatter4_override}}
  ptx::cp_async_bulk_tensor_tile_scatter4_override(ptx::space_global, ptx::space_shared, map, base, coords, src);
}
