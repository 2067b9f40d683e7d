// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.instruction] [ptx.effects] st_L1_evict_first_L2_cache_hint(space_global, Bits256*, Bits256, uint64_t) is st.global.L1::evict_first.L2::cache_hint.v4.b64.
// REQUIRES: cccl-3.0.3, ptx-isa-8.8
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(32) Bits256
{
  uint64_t words[4];
};

// EMITS: st.global.L1::evict_first.L2::cache_hint.v4.b64 [global(address)], {value[0..3]}, policy;
TEST_PROBE void probe(Bits256* address, Bits256 value, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::st_L1_evict_first_L2_cache_hint(ptx::space_global, address, value, policy)), void);
  ptx::st_L1_evict_first_L2_cache_hint(ptx::space_global, address, value, policy);
}

// VARIES:
// EMITS: st.global.L1::evict_first.L2::cache_hint.v4.b64 [global(address)], {value[0..3]}, 0x12f0000000000000;
TEST_PROBE void constants(Bits256* address, Bits256 value)
{
  ptx::st_L1_evict_first_L2_cache_hint(ptx::space_global, address, value, uint64_t{0x12f0000000000000});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: st.global.L1::evict_first.L2::cache_hint.v4.b64 [global(address)], {value[0..3]}, policy;
// ORDERS: data
TEST_PROBE void repeated(Bits256* address, Bits256 value, uint64_t policy, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::st_L1_evict_first_L2_cache_hint(ptx::space_global, address, value, policy);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::st_L1_evict_first_L2_cache_hint(ptx::space_global, address, value, policy);
  }
  *data += 1;
}
#endif
