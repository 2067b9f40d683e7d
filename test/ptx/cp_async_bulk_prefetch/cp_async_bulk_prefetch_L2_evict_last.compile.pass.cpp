// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.instruction] [ptx.effects] [ptx.unlisted] cp_async_bulk_prefetch_L2_evict_last(const void*, uint32_t) is cp.async.bulk.prefetch.L2.global.L2::evict_last.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.prefetch.L2.global.L2::evict_last [global(src)], size;
TEST_PROBE void probe(const void* src, uint32_t size)
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk_prefetch_L2_evict_last(src, size)), void);
  ptx::cp_async_bulk_prefetch_L2_evict_last(src, size);
}

// VARIES:
// EMITS: cp.async.bulk.prefetch.L2.global.L2::evict_last [global(src)], 16;
// EMITS: cp.async.bulk.prefetch.L2.global.L2::evict_last [global(src)], 0xfff0;
TEST_PROBE void constants(const void* src)
{
  ptx::cp_async_bulk_prefetch_L2_evict_last(src, uint32_t{16});
  ptx::cp_async_bulk_prefetch_L2_evict_last(src, uint32_t{0xfff0});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.bulk.prefetch.L2.global.L2::evict_last [global(src)], size;
TEST_PROBE void repeated(const void* src, uint32_t size, uint32_t trips)
{
  ptx::cp_async_bulk_prefetch_L2_evict_last(src, size);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_prefetch_L2_evict_last(src, size);
  }
}
#endif
