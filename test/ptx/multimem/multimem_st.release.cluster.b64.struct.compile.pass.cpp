// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_st(sem_release, scope_cluster, Halves*, Halves) is multimem.st.release.cluster.global.b64.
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

// EMITS: multimem.st.release.cluster.global.b64 [global(address)], value;
TEST_PROBE void probe(Halves* address, Halves value)
{
  ptx::multimem_st(ptx::sem_release, ptx::scope_cluster, address, value);
}
