// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.targets] [ptx.unlisted] cp_async_bulk_tensor_tile_scatter4_override does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, const void* base, const int32_t (&coords)[5], const void* src)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_scatter4_override_}} {{rejected call to cp_async_bulk_tensor_tile_scatter4_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_scatter4_override(ptx::space_global, ptx::space_shared, map, base, coords, src);
}
