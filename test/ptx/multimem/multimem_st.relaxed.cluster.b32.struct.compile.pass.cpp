// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_st(sem_relaxed, scope_cluster, Halves*, Halves) is multimem.st.relaxed.cluster.global.b32.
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

// EMITS: multimem.st.relaxed.cluster.global.b32 [global(address)], value;
TEST_PROBE void probe(Halves* address, Halves value)
{
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_cluster, address, value);
}
