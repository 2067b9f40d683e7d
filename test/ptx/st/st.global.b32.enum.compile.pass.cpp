// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st(space_global, Code*, Code) is st.global.b32.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

enum class Code : uint32_t
{
};

// EMITS: st.global.b32 [global(address)], value;
TEST_PROBE void probe(Code* address, Code value)
{
  ptx::st(ptx::space_global, address, value);
}
