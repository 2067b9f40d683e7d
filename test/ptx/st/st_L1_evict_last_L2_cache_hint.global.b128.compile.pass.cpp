// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.instruction] [ptx.effects] st_L1_evict_last_L2_cache_hint(space_global, uint4*, uint4, uint64_t) is st.global.L1::evict_last.L2::cache_hint.b128.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.L1::evict_last.L2::cache_hint.b128 [global(address)], value, policy;
TEST_PROBE void probe(uint4* address, uint4 value, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::st_L1_evict_last_L2_cache_hint(ptx::space_global, address, value, policy)), void);
  ptx::st_L1_evict_last_L2_cache_hint(ptx::space_global, address, value, policy);
}

// VARIES:
// EMITS: st.global.L1::evict_last.L2::cache_hint.b128 [global(address)], value, 0x12f0000000000000;
TEST_PROBE void constants(uint4* address, uint4 value)
{
  ptx::st_L1_evict_last_L2_cache_hint(ptx::space_global, address, value, uint64_t{0x12f0000000000000});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: st.global.L1::evict_last.L2::cache_hint.b128 [global(address)], value, policy;
// ORDERS: data
TEST_PROBE void repeated(uint4* address, uint4 value, uint64_t policy, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::st_L1_evict_last_L2_cache_hint(ptx::space_global, address, value, policy);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::st_L1_evict_last_L2_cache_hint(ptx::space_global, address, value, policy);
  }
  *data += 1;
}
#endif
