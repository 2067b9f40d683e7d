// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_L2_64B(space_global, const Bytes*) is ld.global.L2::64B.b32.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_75+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: ld.global.L2::64B.b32 result, [global(address)];
TEST_PROBE Bytes probe(const Bytes* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L2_64B(ptx::space_global, address)), Bytes);
  return ptx::ld_L2_64B(ptx::space_global, address);
}
