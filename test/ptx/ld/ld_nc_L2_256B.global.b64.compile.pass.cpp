// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.instruction] ld_nc_L2_256B(space_global, const uint64_t*) is ld.global.nc.L2::256B.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.nc.L2::256B.b64 result, [global(address)];
TEST_PROBE uint64_t probe(const uint64_t* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_nc_L2_256B(ptx::space_global, address)), uint64_t);
  return ptx::ld_nc_L2_256B(ptx::space_global, address);
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(const uint64_t* address, bool first, bool second, uint64_t* out)
{
  if (first)
  {
    out[0] = ptx::ld_nc_L2_256B(ptx::space_global, address);
  }
  if (second)
  {
    out[1] = ptx::ld_nc_L2_256B(ptx::space_global, address);
  }
}
#endif
