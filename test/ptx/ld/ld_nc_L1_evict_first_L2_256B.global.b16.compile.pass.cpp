// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.instruction] ld_nc_L1_evict_first_L2_256B(space_global, const uint16_t*) is ld.global.nc.L1::evict_first.L2::256B.b16.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.nc.L1::evict_first.L2::256B.b16 result, [global(address)];
TEST_PROBE uint16_t probe(const uint16_t* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_nc_L1_evict_first_L2_256B(ptx::space_global, address)), uint16_t);
  return ptx::ld_nc_L1_evict_first_L2_256B(ptx::space_global, address);
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(const uint16_t* address, bool first, bool second, uint16_t* out)
{
  if (first)
  {
    out[0] = ptx::ld_nc_L1_evict_first_L2_256B(ptx::space_global, address);
  }
  if (second)
  {
    out[1] = ptx::ld_nc_L1_evict_first_L2_256B(ptx::space_global, address);
  }
}
#endif
