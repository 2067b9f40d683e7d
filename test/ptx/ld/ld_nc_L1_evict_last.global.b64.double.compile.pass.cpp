// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_nc_L1_evict_last(space_global, const double*) is ld.global.nc.L1::evict_last.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.nc.L1::evict_last.b64 result, [global(address)];
TEST_PROBE double probe(const double* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_nc_L1_evict_last(ptx::space_global, address)), double);
  return ptx::ld_nc_L1_evict_last(ptx::space_global, address);
}
