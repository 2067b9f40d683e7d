// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_red(sem_release, scope_cluster, op_or_op, Halves*, Halves) is multimem.red.release.cluster.global.or.b64.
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

// EMITS: multimem.red.release.cluster.global.or.b64 [global(address)], value;
TEST_PROBE void probe(Halves* address, Halves value)
{
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_or_op, address, value);
}
