// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_L1_evict_normal_L2_256B(space_global, const Halves*) is ld.global.L1::evict_normal.L2::256B.b32.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS: ld.global.L1::evict_normal.L2::256B.b32 result, [global(address)];
TEST_PROBE Halves probe(const Halves* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_evict_normal_L2_256B(ptx::space_global, address)), Halves);
  return ptx::ld_L1_evict_normal_L2_256B(ptx::space_global, address);
}
