// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st_L1_evict_last(space_global, float*, float) is st.global.L1::evict_last.b32.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.L1::evict_last.b32 [global(address)], value;
TEST_PROBE void probe(float* address, float value)
{
  ptx::st_L1_evict_last(ptx::space_global, address, value);
}
