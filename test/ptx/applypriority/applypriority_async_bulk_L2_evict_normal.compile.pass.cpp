// Generated from the applypriority catalogue entry; do not edit.
// [ptx.applypriority] [ptx.instruction] [ptx.effects] [ptx.unlisted] applypriority_async_bulk_L2_evict_normal(void*, uint32_t) is applypriority.async.bulk.global.bulk_group.L2::evict_normal.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: applypriority.async.bulk.global.bulk_group.L2::evict_normal [global(address)], size;
TEST_PROBE void probe(void* address, uint32_t size)
{
  ASSERT_SAME_TYPE(decltype(ptx::applypriority_async_bulk_L2_evict_normal(address, size)), void);
  ptx::applypriority_async_bulk_L2_evict_normal(address, size);
}

// VARIES:
// EMITS: applypriority.async.bulk.global.bulk_group.L2::evict_normal [global(address)], 128;
TEST_PROBE void constants(void* address)
{
  ptx::applypriority_async_bulk_L2_evict_normal(address, uint32_t{128});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: applypriority.async.bulk.global.bulk_group.L2::evict_normal [global(address)], size;
TEST_PROBE void repeated(void* address, uint32_t size, uint32_t trips)
{
  ptx::applypriority_async_bulk_L2_evict_normal(address, size);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::applypriority_async_bulk_L2_evict_normal(address, size);
  }
}
#endif
