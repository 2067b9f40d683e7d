// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st_L1_no_allocate(space_global, Bytes*, Bytes) is st.global.L1::no_allocate.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[8];
};

// EMITS: st.global.L1::no_allocate.b64 [global(address)], value;
// UNALIGNED: value
TEST_PROBE void probe(Bytes* address, const Bytes& value)
{
  ptx::st_L1_no_allocate(ptx::space_global, address, value);
}
