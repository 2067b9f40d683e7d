// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.instruction] [ptx.effects] st(space_global, Bits256*, Bits256) is st.global.v4.b64.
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

// EMITS: st.global.v4.b64 [global(address)], {value[0..3]};
TEST_PROBE void probe(Bits256* address, Bits256 value)
{
  ASSERT_SAME_TYPE(decltype(ptx::st(ptx::space_global, address, value)), void);
  ptx::st(ptx::space_global, address, value);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: st.global.v4.b64 [global(address)], {value[0..3]};
// ORDERS: data
TEST_PROBE void repeated(Bits256* address, Bits256 value, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::st(ptx::space_global, address, value);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::st(ptx::space_global, address, value);
  }
  *data += 1;
}
#endif
