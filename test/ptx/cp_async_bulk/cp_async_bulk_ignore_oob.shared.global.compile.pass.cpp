// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.instruction] [ptx.effects] cp_async_bulk_ignore_oob(space_shared, space_global, void*, const void*, uint32_t, uint32_t, uint32_t, uint64_t*) is cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.ignore_oob.
// REQUIRES: cccl-3.2, ptx-isa-9.2
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.ignore_oob [shared(dst)], [global(src)], size,
//   left, right, [shared(bar)];
TEST_PROBE void probe(void* dst, const void* src, uint32_t size, uint32_t left, uint32_t right, uint64_t* bar)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::cp_async_bulk_ignore_oob(ptx::space_shared, ptx::space_global, dst, src, size, left, right, bar)),
      void);
  ptx::cp_async_bulk_ignore_oob(ptx::space_shared, ptx::space_global, dst, src, size, left, right, bar);
}

// VARIES:
// EMITS: cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.ignore_oob [shared(dst)], [global(src)], 16, 1,
//   15, [shared(bar)];
// EMITS: cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.ignore_oob [shared(dst)], [global(src)], 0xfff0,
//   15, 1, [shared(bar)];
TEST_PROBE void constants(void* dst, const void* src, uint64_t* bar)
{
  ptx::cp_async_bulk_ignore_oob(ptx::space_shared, ptx::space_global, dst, src, uint32_t{16}, uint32_t{1}, uint32_t{15},
                                bar);
  ptx::cp_async_bulk_ignore_oob(ptx::space_shared, ptx::space_global, dst, src, uint32_t{0xfff0}, uint32_t{15},
                                uint32_t{1}, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.ignore_oob [shared(dst)], [global(src)],
//   size, left, right, [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(void* dst, const void* src, uint32_t size, uint32_t left, uint32_t right, uint64_t* bar,
                         uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_async_bulk_ignore_oob(ptx::space_shared, ptx::space_global, dst, src, size, left, right, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_ignore_oob(ptx::space_shared, ptx::space_global, dst, src, size, left, right, bar);
  }
  *data += 1;
}
#endif
