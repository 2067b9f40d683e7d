// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st(space_global, Bytes*, Bytes) is st.global.b16.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[2];
};

// EMITS: st.global.b16 [global(address)], value;
// UNALIGNED: value
TEST_PROBE void probe(Bytes* address, const Bytes& value)
{
  ptx::st(ptx::space_global, address, value);
}
