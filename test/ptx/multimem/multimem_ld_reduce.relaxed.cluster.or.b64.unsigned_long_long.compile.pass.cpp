// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_ld_reduce(sem_relaxed, scope_cluster, op_or_op, const unsigned long long*) is multimem.ld_reduce.relaxed.cluster.global.or.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: multimem.ld_reduce.relaxed.cluster.global.or.b64 result, [global(address)];
TEST_PROBE unsigned long long probe(const unsigned long long* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_or_op, address)),
                   unsigned long long);
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_or_op, address);
}
