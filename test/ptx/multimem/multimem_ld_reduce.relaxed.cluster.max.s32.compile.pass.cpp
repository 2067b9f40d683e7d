// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.instruction] [ptx.effects] multimem_ld_reduce(sem_relaxed, scope_cluster, op_max, const int32_t*) is multimem.ld_reduce.relaxed.cluster.global.max.s32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: multimem.ld_reduce.relaxed.cluster.global.max.s32 result, [global(address)];
TEST_PROBE int32_t probe(const int32_t* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_max, address)),
                   int32_t);
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_max, address);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: multimem.ld_reduce.relaxed.cluster.global.max.s32 out[i], [global(address)];
TEST_PROBE void repeated(const int32_t* address, int32_t* out, uint32_t trips)
{
#  pragma unroll 1
  for (uint32_t i = 0; i != trips; ++i)
  {
    out[i] = ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_max, address);
  }
}

// This only has to assemble.
TEST_PROBE void twice(const int32_t* address, bool first, bool second, int32_t* out)
{
  if (first)
  {
    out[0] = ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_max, address);
  }
  if (second)
  {
    out[1] = ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_max, address);
  }
}
#endif
