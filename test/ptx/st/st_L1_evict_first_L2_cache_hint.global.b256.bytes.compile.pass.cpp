// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st_L1_evict_first_L2_cache_hint(space_global, Bytes*, Bytes, uint64_t) is st.global.L1::evict_first.L2::cache_hint.v4.b64.
// REQUIRES: cccl-3.0.3, ptx-isa-8.8
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[32];
};

// EMITS: st.global.L1::evict_first.L2::cache_hint.v4.b64 [global(address)], {value[0..3]}, policy;
// UNALIGNED: value
TEST_PROBE void probe(Bytes* address, const Bytes& value, uint64_t policy)
{
  ptx::st_L1_evict_first_L2_cache_hint(ptx::space_global, address, value, policy);
}
