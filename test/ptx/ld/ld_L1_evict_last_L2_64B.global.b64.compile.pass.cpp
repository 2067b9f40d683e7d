// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.instruction] [ptx.effects] ld_L1_evict_last_L2_64B(space_global, const uint64_t*) is ld.global.L1::evict_last.L2::64B.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_75+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.L1::evict_last.L2::64B.b64 result, [global(address)];
TEST_PROBE uint64_t probe(const uint64_t* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_evict_last_L2_64B(ptx::space_global, address)), uint64_t);
  return ptx::ld_L1_evict_last_L2_64B(ptx::space_global, address);
}

#ifndef __CUDACC_DEBUG__
// EMITS: ld.global.L1::evict_last.L2::64B.b64 result, [global(address)];
// READS: data
TEST_PROBE uint64_t sees_earlier_write(const uint64_t* address, uint32_t* data)
{
  *data = 1;
  const auto result = ptx::ld_L1_evict_last_L2_64B(ptx::space_global, address);
  *data = 2;
  return result;
}

// This only has to assemble.
TEST_PROBE void twice(const uint64_t* address, bool first, bool second, uint64_t* out)
{
  if (first)
  {
    out[0] = ptx::ld_L1_evict_last_L2_64B(ptx::space_global, address);
  }
  if (second)
  {
    out[1] = ptx::ld_L1_evict_last_L2_64B(ptx::space_global, address);
  }
}
#endif
