// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.instruction] ld_nc_L1_no_allocate_L2_64B(space_global, const uint4*) is ld.global.nc.L1::no_allocate.L2::64B.b128.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_75+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.nc.L1::no_allocate.L2::64B.b128 result, [global(address)];
TEST_PROBE uint4 probe(const uint4* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_nc_L1_no_allocate_L2_64B(ptx::space_global, address)), uint4);
  return ptx::ld_nc_L1_no_allocate_L2_64B(ptx::space_global, address);
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(const uint4* address, bool first, bool second, uint4* out)
{
  if (first)
  {
    out[0] = ptx::ld_nc_L1_no_allocate_L2_64B(ptx::space_global, address);
  }
  if (second)
  {
    out[1] = ptx::ld_nc_L1_no_allocate_L2_64B(ptx::space_global, address);
  }
}
#endif
