// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_st(sem_relaxed, scope_cta, Code*, Code) is multimem.st.relaxed.cta.global.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

enum class Code : uint32_t
{
};

// EMITS: multimem.st.relaxed.cta.global.b32 [global(address)], value;
TEST_PROBE void probe(Code* address, Code value)
{
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_cta, address, value);
}
