// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_ld_reduce(sem_acquire, scope_sys, op_and_op, const Halves*) is multimem.ld_reduce.acquire.sys.global.and.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS: multimem.ld_reduce.acquire.sys.global.and.b32 result, [global(address)];
TEST_PROBE Halves probe(const Halves* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_and_op, address)),
                   Halves);
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_and_op, address);
}
