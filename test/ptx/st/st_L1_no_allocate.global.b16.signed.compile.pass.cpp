// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st_L1_no_allocate(space_global, int16_t*, int16_t) is st.global.L1::no_allocate.b16.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.L1::no_allocate.b16 [global(address)], value;
TEST_PROBE void probe(int16_t* address, int16_t value)
{
  ptx::st_L1_no_allocate(ptx::space_global, address, value);
}
