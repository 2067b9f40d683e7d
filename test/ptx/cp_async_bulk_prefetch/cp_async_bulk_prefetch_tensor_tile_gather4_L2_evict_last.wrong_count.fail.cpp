// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.arguments] [ptx.unlisted] cp_async_bulk_prefetch_tensor_tile_gather4_L2_evict_last rejects an array whose length no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, const int32_t (&coords)[6])
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_tile_gather4_L2_evict_last}}
  ptx::cp_async_bulk_prefetch_tensor_tile_gather4_L2_evict_last(ptx::space_global, map, coords);
}
