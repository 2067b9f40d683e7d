// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.targets] cp_async_bulk_cp_mask does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: not sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* src, uint32_t size, uint16_t byte_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_cp_mask_}} {{rejected call to cp_async_bulk_cp_mask}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_cp_mask(ptx::space_global, ptx::space_shared, dst, src, size, byte_mask);
}
