// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_st(sem_release, scope_cta, int32_t*, int32_t) is multimem.st.release.cta.global.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: multimem.st.release.cta.global.b32 [global(address)], value;
TEST_PROBE void probe(int32_t* address, int32_t value)
{
  ptx::multimem_st(ptx::sem_release, ptx::scope_cta, address, value);
}
