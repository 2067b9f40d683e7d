// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld(space_global, const Bytes*) is ld.global.b16.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[2];
};

// EMITS: ld.global.b16 result, [global(address)];
TEST_PROBE Bytes probe(const Bytes* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld(ptx::space_global, address)), Bytes);
  return ptx::ld(ptx::space_global, address);
}
