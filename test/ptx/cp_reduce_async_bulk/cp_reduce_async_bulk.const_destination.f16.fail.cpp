// Generated from the cp_reduce_async_bulk catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk] [ptx.arguments] cp_reduce_async_bulk rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const __half* dst, const __half* src, uint32_t size)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_min, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_max, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_add, dst, src, size);
}
