// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_L1_evict_unchanged_L2_64B(space_global, const float*) is ld.global.L1::evict_unchanged.L2::64B.b32.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_75+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.L1::evict_unchanged.L2::64B.b32 result, [global(address)];
TEST_PROBE float probe(const float* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_evict_unchanged_L2_64B(ptx::space_global, address)), float);
  return ptx::ld_L1_evict_unchanged_L2_64B(ptx::space_global, address);
}
