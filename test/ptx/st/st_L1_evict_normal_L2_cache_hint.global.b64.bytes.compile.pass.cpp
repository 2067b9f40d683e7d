// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st_L1_evict_normal_L2_cache_hint(space_global, Bytes*, Bytes, uint64_t) is st.global.L1::evict_normal.L2::cache_hint.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[8];
};

// EMITS: st.global.L1::evict_normal.L2::cache_hint.b64 [global(address)], value, policy;
// UNALIGNED: value
TEST_PROBE void probe(Bytes* address, const Bytes& value, uint64_t policy)
{
  ptx::st_L1_evict_normal_L2_cache_hint(ptx::space_global, address, value, policy);
}
