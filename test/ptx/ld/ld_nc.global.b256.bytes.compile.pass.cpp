// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_nc(space_global, const Bytes*) is ld.global.nc.v4.b64.
// REQUIRES: cccl-3.0.3, ptx-isa-8.8
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[32];
};

// EMITS: ld.global.nc.v4.b64 {result[0..3]}, [global(address)];
TEST_PROBE Bytes probe(const Bytes* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_nc(ptx::space_global, address)), Bytes);
  return ptx::ld_nc(ptx::space_global, address);
}
