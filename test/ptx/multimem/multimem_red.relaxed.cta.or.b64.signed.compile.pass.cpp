// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_red(sem_relaxed, scope_cta, op_or_op, int64_t*, int64_t) is multimem.red.relaxed.cta.global.or.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: multimem.red.relaxed.cta.global.or.b64 [global(address)], value;
TEST_PROBE void probe(int64_t* address, int64_t value)
{
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_or_op, address, value);
}
