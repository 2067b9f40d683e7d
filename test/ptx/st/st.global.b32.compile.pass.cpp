// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.instruction] [ptx.effects] st(space_global, uint32_t*, uint32_t) is st.global.b32.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.b32 [global(address)], value;
TEST_PROBE void probe(uint32_t* address, uint32_t value)
{
  ASSERT_SAME_TYPE(decltype(ptx::st(ptx::space_global, address, value)), void);
  ptx::st(ptx::space_global, address, value);
}

// EMITS_IN_LOOP: st.global.b32 [global(address)], value;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* address, uint32_t value, uint32_t* data, uint32_t trips)
{
  *data = 1;
#pragma unroll 1
  for (uint32_t i = 0; i != trips; ++i)
  {
    ptx::st(ptx::space_global, address, value);
  }
  *data += 1;
}
