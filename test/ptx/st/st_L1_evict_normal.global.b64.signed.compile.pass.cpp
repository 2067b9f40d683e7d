// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st_L1_evict_normal(space_global, int64_t*, int64_t) is st.global.L1::evict_normal.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.L1::evict_normal.b64 [global(address)], value;
TEST_PROBE void probe(int64_t* address, int64_t value)
{
  ptx::st_L1_evict_normal(ptx::space_global, address, value);
}
