// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st_L1_evict_normal(space_global, Halves*, Halves) is st.global.L1::evict_normal.b128.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(16) Halves
{
  uint64_t low;
  uint64_t high;
};

// EMITS: st.global.L1::evict_normal.b128 [global(address)], value;
TEST_PROBE void probe(Halves* address, Halves value)
{
  ptx::st_L1_evict_normal(ptx::space_global, address, value);
}
