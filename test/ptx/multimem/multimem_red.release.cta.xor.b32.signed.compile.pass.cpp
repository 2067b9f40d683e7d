// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_red(sem_release, scope_cta, op_xor_op, int32_t*, int32_t) is multimem.red.release.cta.global.xor.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: multimem.red.release.cta.global.xor.b32 [global(address)], value;
TEST_PROBE void probe(int32_t* address, int32_t value)
{
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_xor_op, address, value);
}
