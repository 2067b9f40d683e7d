// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.instruction] [ptx.effects] cp_async_bulk_commit_group() is cp.async.bulk.commit_group.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.commit_group;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk_commit_group()), void);
  ptx::cp_async_bulk_commit_group();
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.bulk.commit_group;
TEST_PROBE void repeated(uint32_t trips)
{
  ptx::cp_async_bulk_commit_group();
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_commit_group();
  }
}
#endif
