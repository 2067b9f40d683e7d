// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st(space_global, unsigned long long*, unsigned long long) is st.global.b64.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.b64 [global(address)], value;
TEST_PROBE void probe(unsigned long long* address, unsigned long long value)
{
  ptx::st(ptx::space_global, address, value);
}
