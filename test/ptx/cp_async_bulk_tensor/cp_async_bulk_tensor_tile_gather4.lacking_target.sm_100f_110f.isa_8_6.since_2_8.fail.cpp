// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.targets] cp_async_bulk_tensor_tile_gather4 does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: not sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* map, const int32_t (&coords)[5], uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_}} {{rejected call to cp_async_bulk_tensor_tile_gather4}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4(ptx::space_shared, ptx::space_global, ptx::cta_group_1, dst, map, coords, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_}} {{rejected call to cp_async_bulk_tensor_tile_gather4}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4(ptx::space_shared, ptx::space_global, ptx::cta_group_2, dst, map, coords, bar);
}

TEST_PROBE void probe_2(void* dst, const void* map, const int32_t (&coords)[5], uint64_t* bar, uint16_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_}} {{rejected call to cp_async_bulk_tensor_tile_gather4}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4(ptx::space_cluster, ptx::space_global, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_}} {{rejected call to cp_async_bulk_tensor_tile_gather4}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4(ptx::space_cluster, ptx::space_global, ptx::cta_group_1, dst, map, coords, bar,
                                         cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_}} {{rejected call to cp_async_bulk_tensor_tile_gather4}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4(ptx::space_cluster, ptx::space_global, ptx::cta_group_2, dst, map, coords, bar,
                                         cta_mask);
}
