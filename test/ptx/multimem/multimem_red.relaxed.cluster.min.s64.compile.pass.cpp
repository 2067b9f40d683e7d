// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.instruction] [ptx.effects] multimem_red(sem_relaxed, scope_cluster, op_min, int64_t*, int64_t) is multimem.red.relaxed.cluster.global.min.s64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: multimem.red.relaxed.cluster.global.min.s64 [global(address)], value;
TEST_PROBE void probe(int64_t* address, int64_t value)
{
  ASSERT_SAME_TYPE(decltype(ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_min, address, value)),
                   void);
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_min, address, value);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: multimem.red.relaxed.cluster.global.min.s64 [global(address)], value;
// ORDERS: data
TEST_PROBE void repeated(int64_t* address, int64_t value, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_min, address, value);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_min, address, value);
  }
  *data += 1;
}
#endif
