// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.instruction] [ptx.effects] multimem_ld_reduce(sem_relaxed, scope_cta, op_add, const uint32_t*) is multimem.ld_reduce.relaxed.cta.global.add.u32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: multimem.ld_reduce.relaxed.cta.global.add.u32 result, [global(address)];
TEST_PROBE uint32_t probe(const uint32_t* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address)), uint32_t);
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: multimem.ld_reduce.relaxed.cta.global.add.u32 out[i], [global(address)];
TEST_PROBE void repeated(const uint32_t* address, uint32_t* out, uint32_t trips)
{
#  pragma unroll 1
  for (uint32_t i = 0; i != trips; ++i)
  {
    out[i] = ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address);
  }
}

// This only has to assemble.
TEST_PROBE void twice(const uint32_t* address, bool first, bool second, uint32_t* out)
{
  if (first)
  {
    out[0] = ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address);
  }
  if (second)
  {
    out[1] = ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address);
  }
}
#endif
