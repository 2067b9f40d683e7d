// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st_L1_evict_first(space_global, Bytes*, Bytes) is st.global.L1::evict_first.v4.b64.
// REQUIRES: cccl-3.0.3, ptx-isa-8.8
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[32];
};

// EMITS: st.global.L1::evict_first.v4.b64 [global(address)], {value[0..3]};
// UNALIGNED: value
TEST_PROBE void probe(Bytes* address, const Bytes& value)
{
  ptx::st_L1_evict_first(ptx::space_global, address, value);
}
