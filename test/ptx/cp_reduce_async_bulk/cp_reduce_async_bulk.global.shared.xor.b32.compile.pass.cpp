// Generated from the cp_reduce_async_bulk catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk] [ptx.instruction] [ptx.effects] cp_reduce_async_bulk(space_global, space_shared, op_xor_op, uint32_t*, const uint32_t*, uint32_t) is cp.reduce.async.bulk.global.shared::cta.bulk_group.xor.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.reduce.async.bulk.global.shared::cta.bulk_group.xor.b32 [global(dst)], [shared(src)], size;
TEST_PROBE void probe(uint32_t* dst, const uint32_t* src, uint32_t size)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_xor_op, dst, src, size)), void);
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_xor_op, dst, src, size);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.reduce.async.bulk.global.shared::cta.bulk_group.xor.b32 [global(dst)], [shared(src)], size;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* dst, const uint32_t* src, uint32_t size, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_xor_op, dst, src, size);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_xor_op, dst, src, size);
  }
  *data += 1;
}
#endif
