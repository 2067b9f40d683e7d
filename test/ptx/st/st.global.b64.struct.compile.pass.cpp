// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st(space_global, Halves*, Halves) is st.global.b64.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(8) Halves
{
  uint32_t low;
  uint32_t high;
};

// EMITS: st.global.b64 [global(address)], value;
TEST_PROBE void probe(Halves* address, Halves value)
{
  ptx::st(ptx::space_global, address, value);
}
