// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.arguments] cp_async_bulk_tensor_tile_scatter4 rejects an array whose length no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, const int32_t (&coords)[6], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_tile_scatter4}}
  ptx::cp_async_bulk_tensor_tile_scatter4(ptx::space_global, ptx::space_shared, map, coords, src);
}
