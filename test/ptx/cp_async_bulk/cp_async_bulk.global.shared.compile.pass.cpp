// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.instruction] [ptx.effects] cp_async_bulk(space_global, space_shared, void*, const void*, uint32_t) is cp.async.bulk.global.shared::cta.bulk_group.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.global.shared::cta.bulk_group [global(dst)], [shared(src)], size;
TEST_PROBE void probe(void* dst, const void* src, uint32_t size)
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk(ptx::space_global, ptx::space_shared, dst, src, size)), void);
  ptx::cp_async_bulk(ptx::space_global, ptx::space_shared, dst, src, size);
}

// VARIES:
// EMITS: cp.async.bulk.global.shared::cta.bulk_group [global(dst)], [shared(src)], 16;
// EMITS: cp.async.bulk.global.shared::cta.bulk_group [global(dst)], [shared(src)], 0xfff0;
TEST_PROBE void constants(void* dst, const void* src)
{
  ptx::cp_async_bulk(ptx::space_global, ptx::space_shared, dst, src, uint32_t{16});
  ptx::cp_async_bulk(ptx::space_global, ptx::space_shared, dst, src, uint32_t{0xfff0});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.bulk.global.shared::cta.bulk_group [global(dst)], [shared(src)], size;
// ORDERS: data
TEST_PROBE void repeated(void* dst, const void* src, uint32_t size, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_async_bulk(ptx::space_global, ptx::space_shared, dst, src, size);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk(ptx::space_global, ptx::space_shared, dst, src, size);
  }
  *data += 1;
}
#endif
