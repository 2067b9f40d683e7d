// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st_L1_evict_first(space_global, int8_t*, int8_t) is st.global.L1::evict_first.b8.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.L1::evict_first.b8 [global(address)], value;
TEST_PROBE void probe(int8_t* address, int8_t value)
{
  ptx::st_L1_evict_first(ptx::space_global, address, value);
}
