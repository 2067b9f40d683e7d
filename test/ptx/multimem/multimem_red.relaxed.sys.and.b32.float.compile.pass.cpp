// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_red(sem_relaxed, scope_sys, op_and_op, float*, float) is multimem.red.relaxed.sys.global.and.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: multimem.red.relaxed.sys.global.and.b32 [global(address)], value;
TEST_PROBE void probe(float* address, float value)
{
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, address, value);
}
