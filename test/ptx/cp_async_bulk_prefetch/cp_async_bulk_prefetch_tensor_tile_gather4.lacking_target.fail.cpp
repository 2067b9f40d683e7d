// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.targets] [ptx.unlisted] cp_async_bulk_prefetch_tensor_tile_gather4 does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-8.6
// TARGETS: not sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, const int32_t (&coords)[5], uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_prefetch_tensor_tile_gather4_}} {{rejected call to cp_async_bulk_prefetch_tensor_tile_gather4}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_prefetch_tensor_tile_gather4(ptx::space_global, map, coords, policy);
}
