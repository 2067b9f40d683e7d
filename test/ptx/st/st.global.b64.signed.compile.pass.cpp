// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st(space_global, int64_t*, int64_t) is st.global.b64.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.b64 [global(address)], value;
TEST_PROBE void probe(int64_t* address, int64_t value)
{
  ptx::st(ptx::space_global, address, value);
}
