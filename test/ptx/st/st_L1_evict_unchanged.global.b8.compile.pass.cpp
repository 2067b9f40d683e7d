// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.instruction] [ptx.effects] st_L1_evict_unchanged(space_global, uint8_t*, uint8_t) is st.global.L1::evict_unchanged.b8.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_70+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.L1::evict_unchanged.b8 [global(address)], value;
TEST_PROBE void probe(uint8_t* address, uint8_t value)
{
  ASSERT_SAME_TYPE(decltype(ptx::st_L1_evict_unchanged(ptx::space_global, address, value)), void);
  ptx::st_L1_evict_unchanged(ptx::space_global, address, value);
}

// VARIES:
// EMITS: st.global.L1::evict_unchanged.b8 [global(address)], 1;
// EMITS: st.global.L1::evict_unchanged.b8 [global(address)], 119;
TEST_PROBE void constants(uint8_t* address)
{
  ptx::st_L1_evict_unchanged(ptx::space_global, address, uint8_t{1});
  ptx::st_L1_evict_unchanged(ptx::space_global, address, uint8_t{119});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: st.global.L1::evict_unchanged.b8 [global(address)], value;
// ORDERS: data
TEST_PROBE void repeated(uint8_t* address, uint8_t value, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::st_L1_evict_unchanged(ptx::space_global, address, value);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::st_L1_evict_unchanged(ptx::space_global, address, value);
  }
  *data += 1;
}
#endif
