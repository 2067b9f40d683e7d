// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_nc(space_global, const Bytes*) is ld.global.nc.b64.
// REQUIRES: cccl-3.0, ptx-isa-3.1
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[8];
};

// EMITS: ld.global.nc.b64 result, [global(address)];
TEST_PROBE Bytes probe(const Bytes* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_nc(ptx::space_global, address)), Bytes);
  return ptx::ld_nc(ptx::space_global, address);
}
