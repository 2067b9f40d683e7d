// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.instruction] ld_nc_L2_128B(space_global, const uint32_t*) is ld.global.nc.L2::128B.b32.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_75+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.nc.L2::128B.b32 result, [global(address)];
TEST_PROBE uint32_t probe(const uint32_t* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_nc_L2_128B(ptx::space_global, address)), uint32_t);
  return ptx::ld_nc_L2_128B(ptx::space_global, address);
}
