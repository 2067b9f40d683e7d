// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_ld_reduce(sem_relaxed, scope_sys, op_or_op, const Bytes*) is multimem.ld_reduce.relaxed.sys.global.or.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[8];
};

// EMITS: multimem.ld_reduce.relaxed.sys.global.or.b64 result, [global(address)];
TEST_PROBE Bytes probe(const Bytes* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_or_op, address)), Bytes);
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_or_op, address);
}
