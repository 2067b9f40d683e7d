// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_L1_no_allocate(space_global, const unsigned long*) is ld.global.L1::no_allocate.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.L1::no_allocate.b64 result, [global(address)];
TEST_PROBE unsigned long probe(const unsigned long* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_no_allocate(ptx::space_global, address)), unsigned long);
  return ptx::ld_L1_no_allocate(ptx::space_global, address);
}
