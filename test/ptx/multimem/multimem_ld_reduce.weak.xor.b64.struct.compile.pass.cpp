// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_ld_reduce(sem_weak, op_xor_op, const Halves*) is multimem.ld_reduce.weak.global.xor.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(8) Halves
{
  uint32_t low;
  uint32_t high;
};

// EMITS: multimem.ld_reduce.weak.global.xor.b64 result, [global(address)];
TEST_PROBE Halves probe(const Halves* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_xor_op, address)), Halves);
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_xor_op, address);
}
