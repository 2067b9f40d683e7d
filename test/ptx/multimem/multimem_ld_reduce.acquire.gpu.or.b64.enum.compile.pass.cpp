// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_ld_reduce(sem_acquire, scope_gpu, op_or_op, const Code*) is multimem.ld_reduce.acquire.gpu.global.or.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

enum class Code : uint64_t
{
};

// EMITS: multimem.ld_reduce.acquire.gpu.global.or.b64 result, [global(address)];
TEST_PROBE Code probe(const Code* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_or_op, address)), Code);
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_or_op, address);
}
