// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_red(sem_relaxed, scope_gpu, op_or_op, Halves*, Halves) is multimem.red.relaxed.gpu.global.or.b32.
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

// EMITS: multimem.red.relaxed.gpu.global.or.b32 [global(address)], value;
TEST_PROBE void probe(Halves* address, Halves value)
{
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_or_op, address, value);
}
