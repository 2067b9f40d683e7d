// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_L1_evict_first_L2_256B(space_global, const Halves*) is ld.global.L1::evict_first.L2::256B.b128.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(16) Halves
{
  uint64_t low;
  uint64_t high;
};

// EMITS: ld.global.L1::evict_first.L2::256B.b128 result, [global(address)];
TEST_PROBE Halves probe(const Halves* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_evict_first_L2_256B(ptx::space_global, address)), Halves);
  return ptx::ld_L1_evict_first_L2_256B(ptx::space_global, address);
}
