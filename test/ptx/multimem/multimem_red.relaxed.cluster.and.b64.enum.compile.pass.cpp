// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_red(sem_relaxed, scope_cluster, op_and_op, Code*, Code) is multimem.red.relaxed.cluster.global.and.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

enum class Code : uint64_t
{
};

// EMITS: multimem.red.relaxed.cluster.global.and.b64 [global(address)], value;
TEST_PROBE void probe(Code* address, Code value)
{
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_and_op, address, value);
}
