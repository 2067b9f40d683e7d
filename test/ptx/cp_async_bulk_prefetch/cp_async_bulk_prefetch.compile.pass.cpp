// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.instruction] [ptx.effects] [ptx.unlisted] cp_async_bulk_prefetch(const void*, uint32_t, uint64_t) is cp.async.bulk.prefetch.L2.global.L2::cache_hint.
// REQUIRES: cccl-3.4.3, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.prefetch.L2.global.L2::cache_hint [global(src)], size, policy;
TEST_PROBE void probe(const void* src, uint32_t size, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk_prefetch(src, size, policy)), void);
  ptx::cp_async_bulk_prefetch(src, size, policy);
}

// VARIES:
// EMITS: cp.async.bulk.prefetch.L2.global.L2::cache_hint [global(src)], 16, 0x12f0000000000000;
// EMITS: cp.async.bulk.prefetch.L2.global.L2::cache_hint [global(src)], 0xfff0, 0x12f0000000000000;
TEST_PROBE void constants(const void* src)
{
  ptx::cp_async_bulk_prefetch(src, uint32_t{16}, uint64_t{0x12f0000000000000});
  ptx::cp_async_bulk_prefetch(src, uint32_t{0xfff0}, uint64_t{0x12f0000000000000});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.bulk.prefetch.L2.global.L2::cache_hint [global(src)], size, policy;
TEST_PROBE void repeated(const void* src, uint32_t size, uint64_t policy, uint32_t trips)
{
  ptx::cp_async_bulk_prefetch(src, size, policy);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_prefetch(src, size, policy);
  }
}
#endif
