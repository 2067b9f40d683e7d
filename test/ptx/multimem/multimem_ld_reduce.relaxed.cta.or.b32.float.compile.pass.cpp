// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_ld_reduce(sem_relaxed, scope_cta, op_or_op, const float*) is multimem.ld_reduce.relaxed.cta.global.or.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: multimem.ld_reduce.relaxed.cta.global.or.b32 result, [global(address)];
TEST_PROBE float probe(const float* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_or_op, address)), float);
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_or_op, address);
}
