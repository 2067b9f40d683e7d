// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.targets] cp_async_bulk_ignore_oob does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.2, ptx-isa-9.2
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* src, uint32_t size, uint32_t left, uint32_t right, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_ignore_oob_}} {{rejected call to cp_async_bulk_ignore_oob}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_ignore_oob(ptx::space_shared, ptx::space_global, dst, src, size, left, right, bar);
}
