// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st_L1_evict_unchanged(space_global, Bytes*, Bytes) is st.global.L1::evict_unchanged.b32.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: st.global.L1::evict_unchanged.b32 [global(address)], value;
// UNALIGNED: value
TEST_PROBE void probe(Bytes* address, const Bytes& value)
{
  ptx::st_L1_evict_unchanged(ptx::space_global, address, value);
}
