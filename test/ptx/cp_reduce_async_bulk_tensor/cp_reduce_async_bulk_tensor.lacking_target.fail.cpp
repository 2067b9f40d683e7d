// Generated from the cp_reduce_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk_tensor] [ptx.targets] cp_reduce_async_bulk_tensor does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, const int32_t (&coords)[1], const void* src)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_add, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_min, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_max, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_inc, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_dec, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, coords, src);
}

TEST_PROBE void probe_2(const void* map, const int32_t (&coords)[2], const void* src)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_add, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_min, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_max, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_inc, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_dec, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, coords, src);
}

TEST_PROBE void probe_3(const void* map, const int32_t (&coords)[3], const void* src)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_add, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_min, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_max, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_inc, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_dec, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, coords, src);
}

TEST_PROBE void probe_4(const void* map, const int32_t (&coords)[4], const void* src)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_add, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_min, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_max, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_inc, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_dec, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, coords, src);
}

TEST_PROBE void probe_5(const void* map, const int32_t (&coords)[5], const void* src)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_add, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_min, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_max, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_inc, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_dec, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, coords, src);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_reduce_async_bulk_tensor_}} {{rejected call to cp_reduce_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, coords, src);
}
