// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_red(sem_relaxed, scope_sys, op_or_op, unsigned long long*, unsigned long long) is multimem.red.relaxed.sys.global.or.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: multimem.red.relaxed.sys.global.or.b64 [global(address)], value;
TEST_PROBE void probe(unsigned long long* address, unsigned long long value)
{
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_or_op, address, value);
}
