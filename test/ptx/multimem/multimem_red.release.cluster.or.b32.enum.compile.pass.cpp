// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_red(sem_release, scope_cluster, op_or_op, Code*, Code) is multimem.red.release.cluster.global.or.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

enum class Code : uint32_t
{
};

// EMITS: multimem.red.release.cluster.global.or.b32 [global(address)], value;
TEST_PROBE void probe(Code* address, Code value)
{
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_or_op, address, value);
}
