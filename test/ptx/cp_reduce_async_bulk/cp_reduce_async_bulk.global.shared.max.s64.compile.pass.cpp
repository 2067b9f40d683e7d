// Generated from the cp_reduce_async_bulk catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk] [ptx.instruction] [ptx.effects] cp_reduce_async_bulk(space_global, space_shared, op_max, int64_t*, const int64_t*, uint32_t) is cp.reduce.async.bulk.global.shared::cta.bulk_group.max.s64.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.reduce.async.bulk.global.shared::cta.bulk_group.max.s64 [global(dst)], [shared(src)], size;
TEST_PROBE void probe(int64_t* dst, const int64_t* src, uint32_t size)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_max, dst, src, size)), void);
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_max, dst, src, size);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.reduce.async.bulk.global.shared::cta.bulk_group.max.s64 [global(dst)], [shared(src)], size;
// ORDERS: data
TEST_PROBE void repeated(int64_t* dst, const int64_t* src, uint32_t size, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_max, dst, src, size);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_max, dst, src, size);
  }
  *data += 1;
}
#endif
