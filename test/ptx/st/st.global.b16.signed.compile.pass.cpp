// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st(space_global, int16_t*, int16_t) is st.global.b16.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.b16 [global(address)], value;
TEST_PROBE void probe(int16_t* address, int16_t value)
{
  ptx::st(ptx::space_global, address, value);
}
