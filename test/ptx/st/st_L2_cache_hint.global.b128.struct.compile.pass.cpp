// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st_L2_cache_hint(space_global, Halves*, Halves, uint64_t) is st.global.L2::cache_hint.b128.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(16) Halves
{
  uint64_t low;
  uint64_t high;
};

// EMITS: st.global.L2::cache_hint.b128 [global(address)], value, policy;
TEST_PROBE void probe(Halves* address, Halves value, uint64_t policy)
{
  ptx::st_L2_cache_hint(ptx::space_global, address, value, policy);
}
