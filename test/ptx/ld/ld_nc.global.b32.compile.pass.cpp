// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.instruction] ld_nc(space_global, const uint32_t*) is ld.global.nc.b32.
// REQUIRES: cccl-3.0, ptx-isa-3.1
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.nc.b32 result, [global(address)];
TEST_PROBE uint32_t probe(const uint32_t* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_nc(ptx::space_global, address)), uint32_t);
  return ptx::ld_nc(ptx::space_global, address);
}
