// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_st(sem_relaxed, scope_cluster, long long*, long long) is multimem.st.relaxed.cluster.global.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: multimem.st.relaxed.cluster.global.b64 [global(address)], value;
TEST_PROBE void probe(long long* address, long long value)
{
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_cluster, address, value);
}
