// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.instruction] [ptx.effects] cp_async_bulk_cp_mask(space_global, space_shared, void*, const void*, uint32_t, uint16_t) is cp.async.bulk.global.shared::cta.bulk_group.cp_mask.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.global.shared::cta.bulk_group.cp_mask [global(dst)], [shared(src)], size, byte_mask;
TEST_PROBE void probe(void* dst, const void* src, uint32_t size, uint16_t byte_mask)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::cp_async_bulk_cp_mask(ptx::space_global, ptx::space_shared, dst, src, size, byte_mask)), void);
  ptx::cp_async_bulk_cp_mask(ptx::space_global, ptx::space_shared, dst, src, size, byte_mask);
}

// VARIES:
// EMITS: cp.async.bulk.global.shared::cta.bulk_group.cp_mask [global(dst)], [shared(src)], 16, 1;
// EMITS: cp.async.bulk.global.shared::cta.bulk_group.cp_mask [global(dst)], [shared(src)], 0xfff0, 0xffff;
TEST_PROBE void constants(void* dst, const void* src)
{
  ptx::cp_async_bulk_cp_mask(ptx::space_global, ptx::space_shared, dst, src, uint32_t{16}, uint16_t{1});
  ptx::cp_async_bulk_cp_mask(ptx::space_global, ptx::space_shared, dst, src, uint32_t{0xfff0}, uint16_t{0xffff});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.bulk.global.shared::cta.bulk_group.cp_mask [global(dst)], [shared(src)], size, byte_mask;
// ORDERS: data
TEST_PROBE void repeated(void* dst, const void* src, uint32_t size, uint16_t byte_mask, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_async_bulk_cp_mask(ptx::space_global, ptx::space_shared, dst, src, size, byte_mask);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_cp_mask(ptx::space_global, ptx::space_shared, dst, src, size, byte_mask);
  }
  *data += 1;
}
#endif
