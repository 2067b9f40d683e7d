// Generated from the cp_reduce_async_bulk catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk] [ptx.targets] cp_reduce_async_bulk does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: not sm_90+

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(__nv_bfloat16* dst, const __nv_bfloat16* src, uint32_t size)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_}} {{rejected call to cp_reduce_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_min, dst, src, size);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_}} {{rejected call to cp_reduce_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_max, dst, src, size);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_}} {{rejected call to cp_reduce_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_add, dst, src, size);
}
