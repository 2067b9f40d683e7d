// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.types] st_L1_no_allocate(space_global, long long*, long long) is st.global.L1::no_allocate.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.global.L1::no_allocate.b64 [global(address)], value;
TEST_PROBE void probe(long long* address, long long value)
{
  ptx::st_L1_no_allocate(ptx::space_global, address, value);
}
