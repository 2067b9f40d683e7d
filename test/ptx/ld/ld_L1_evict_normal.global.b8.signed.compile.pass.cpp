// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_L1_evict_normal(space_global, const int8_t*) is ld.global.L1::evict_normal.b8.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.L1::evict_normal.b8 result, [global(address)];
TEST_PROBE int8_t probe(const int8_t* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_evict_normal(ptx::space_global, address)), int8_t);
  return ptx::ld_L1_evict_normal(ptx::space_global, address);
}
