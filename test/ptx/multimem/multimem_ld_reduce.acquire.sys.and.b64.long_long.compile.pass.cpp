// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_ld_reduce(sem_acquire, scope_sys, op_and_op, const long long*) is multimem.ld_reduce.acquire.sys.global.and.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: multimem.ld_reduce.acquire.sys.global.and.b64 result, [global(address)];
TEST_PROBE long long probe(const long long* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_and_op, address)),
                   long long);
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_and_op, address);
}
