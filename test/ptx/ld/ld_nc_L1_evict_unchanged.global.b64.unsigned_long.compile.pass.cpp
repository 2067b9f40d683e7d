// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_nc_L1_evict_unchanged(space_global, const unsigned long*) is ld.global.nc.L1::evict_unchanged.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.nc.L1::evict_unchanged.b64 result, [global(address)];
TEST_PROBE unsigned long probe(const unsigned long* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_nc_L1_evict_unchanged(ptx::space_global, address)), unsigned long);
  return ptx::ld_nc_L1_evict_unchanged(ptx::space_global, address);
}
