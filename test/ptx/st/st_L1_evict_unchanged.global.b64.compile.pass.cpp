// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.instruction] [ptx.effects] st_L1_evict_unchanged(space_global, uint64_t*, uint64_t) is st.global.L1::evict_unchanged.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_70+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.L1::evict_unchanged.b64 [global(address)], value;
TEST_PROBE void probe(uint64_t* address, uint64_t value)
{
  ASSERT_SAME_TYPE(decltype(ptx::st_L1_evict_unchanged(ptx::space_global, address, value)), void);
  ptx::st_L1_evict_unchanged(ptx::space_global, address, value);
}

// VARIES:
// EMITS: st.global.L1::evict_unchanged.b64 [global(address)], 1;
// EMITS: st.global.L1::evict_unchanged.b64 [global(address)], 0xfffffffedcba9877;
TEST_PROBE void constants(uint64_t* address)
{
  ptx::st_L1_evict_unchanged(ptx::space_global, address, uint64_t{1});
  ptx::st_L1_evict_unchanged(ptx::space_global, address, uint64_t{0xfffffffedcba9877});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: st.global.L1::evict_unchanged.b64 [global(address)], value;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* address, uint64_t value, uint32_t* data, uint32_t trips)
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
