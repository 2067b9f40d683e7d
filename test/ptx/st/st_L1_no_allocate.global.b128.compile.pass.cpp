// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.instruction] [ptx.effects] st_L1_no_allocate(space_global, uint4*, uint4) is st.global.L1::no_allocate.b128.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: sm_70+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.L1::no_allocate.b128 [global(address)], value;
TEST_PROBE void probe(uint4* address, uint4 value)
{
  ASSERT_SAME_TYPE(decltype(ptx::st_L1_no_allocate(ptx::space_global, address, value)), void);
  ptx::st_L1_no_allocate(ptx::space_global, address, value);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: st.global.L1::no_allocate.b128 [global(address)], value;
// ORDERS: data
TEST_PROBE void repeated(uint4* address, uint4 value, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::st_L1_no_allocate(ptx::space_global, address, value);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::st_L1_no_allocate(ptx::space_global, address, value);
  }
  *data += 1;
}
#endif
