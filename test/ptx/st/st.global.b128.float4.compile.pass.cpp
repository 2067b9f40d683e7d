// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st(space_global, float4*, float4) is st.global.b128.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.b128 [global(address)], value;
TEST_PROBE void probe(float4* address, float4 value)
{
  ptx::st(ptx::space_global, address, value);
}
