// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_st(sem_release, scope_cluster, Code*, Code) is multimem.st.release.cluster.global.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

enum class Code : uint32_t
{
};

// EMITS: multimem.st.release.cluster.global.b32 [global(address)], value;
TEST_PROBE void probe(Code* address, Code value)
{
  ptx::multimem_st(ptx::sem_release, ptx::scope_cluster, address, value);
}
