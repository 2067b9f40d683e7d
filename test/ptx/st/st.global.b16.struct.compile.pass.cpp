// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st(space_global, Halves*, Halves) is st.global.b16.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(2) Halves
{
  uint8_t low;
  uint8_t high;
};

// EMITS: st.global.b16 [global(address)], value;
TEST_PROBE void probe(Halves* address, Halves value)
{
  ptx::st(ptx::space_global, address, value);
}
