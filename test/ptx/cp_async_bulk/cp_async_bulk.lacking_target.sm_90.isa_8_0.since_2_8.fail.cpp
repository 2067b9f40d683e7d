// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.targets] cp_async_bulk does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, dst, src, size, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_shared, dst, src, size, bar);
}

TEST_PROBE void probe_2(void* dst, const void* src, uint32_t size, uint64_t* bar, uint16_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, dst, src, size, bar, cta_mask);
}

TEST_PROBE void probe_3(void* dst, const void* src, uint32_t size)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_global, ptx::space_shared, dst, src, size);
}
