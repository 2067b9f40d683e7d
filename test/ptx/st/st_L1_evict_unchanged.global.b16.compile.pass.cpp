// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.instruction] [ptx.effects] st_L1_evict_unchanged(space_global, uint16_t*, uint16_t) is st.global.L1::evict_unchanged.b16.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.L1::evict_unchanged.b16 [global(address)], value;
TEST_PROBE void probe(uint16_t* address, uint16_t value)
{
  ASSERT_SAME_TYPE(decltype(ptx::st_L1_evict_unchanged(ptx::space_global, address, value)), void);
  ptx::st_L1_evict_unchanged(ptx::space_global, address, value);
}

// EMITS_IN_LOOP: st.global.L1::evict_unchanged.b16 [global(address)], value;
// ORDERS: data
TEST_PROBE void repeated(uint16_t* address, uint16_t value, uint32_t* data, uint32_t trips)
{
  *data = 1;
#pragma unroll 1
  for (uint32_t i = 0; i != trips; ++i)
  {
    ptx::st_L1_evict_unchanged(ptx::space_global, address, value);
  }
  *data += 1;
}
