// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_L1_no_allocate_L2_64B(space_global, const Halves*) is ld.global.L1::no_allocate.L2::64B.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_75+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(8) Halves
{
  uint32_t low;
  uint32_t high;
};

// EMITS: ld.global.L1::no_allocate.L2::64B.b64 result, [global(address)];
TEST_PROBE Halves probe(const Halves* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_no_allocate_L2_64B(ptx::space_global, address)), Halves);
  return ptx::ld_L1_no_allocate_L2_64B(ptx::space_global, address);
}
