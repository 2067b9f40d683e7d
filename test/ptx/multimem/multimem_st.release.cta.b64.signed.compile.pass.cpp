// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_st(sem_release, scope_cta, int64_t*, int64_t) is multimem.st.release.cta.global.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: multimem.st.release.cta.global.b64 [global(address)], value;
TEST_PROBE void probe(int64_t* address, int64_t value)
{
  ptx::multimem_st(ptx::sem_release, ptx::scope_cta, address, value);
}
