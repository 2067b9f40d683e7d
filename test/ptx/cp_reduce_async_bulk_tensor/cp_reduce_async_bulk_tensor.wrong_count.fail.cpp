// Generated from the cp_reduce_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk_tensor] [ptx.arguments] cp_reduce_async_bulk_tensor rejects an array whose length no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, const int32_t (&coords)[6], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_add, map, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_min, map, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_max, map, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_inc, map, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_dec, map, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, coords, src);
}
