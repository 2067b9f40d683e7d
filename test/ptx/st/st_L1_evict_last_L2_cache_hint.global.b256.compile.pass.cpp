// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.instruction] [ptx.effects] st_L1_evict_last_L2_cache_hint(space_global, Bits256*, Bits256, uint64_t) is st.global.L1::evict_last.L2::cache_hint.v4.b64.
// REQUIRES: cccl-3.0.3, ptx-isa-8.8
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(32) Bits256
{
  uint64_t words[4];
};

// EMITS: st.global.L1::evict_last.L2::cache_hint.v4.b64 [global(address)], {value[0..3]}, policy;
TEST_PROBE void probe(Bits256* address, Bits256 value, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::st_L1_evict_last_L2_cache_hint(ptx::space_global, address, value, policy)), void);
  ptx::st_L1_evict_last_L2_cache_hint(ptx::space_global, address, value, policy);
}

// EMITS_IN_LOOP: st.global.L1::evict_last.L2::cache_hint.v4.b64 [global(address)], {value[0..3]}, policy;
// ORDERS: data
TEST_PROBE void repeated(Bits256* address, Bits256 value, uint64_t policy, uint32_t* data, uint32_t trips)
{
  *data = 1;
#pragma unroll 1
  for (uint32_t i = 0; i != trips; ++i)
  {
    ptx::st_L1_evict_last_L2_cache_hint(ptx::space_global, address, value, policy);
  }
  *data += 1;
}
