// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.instruction] [ptx.effects] ld_L1_evict_first(space_global, const Bits256*) is ld.global.L1::evict_first.v4.b64.
// REQUIRES: cccl-3.0.3, ptx-isa-8.8
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(32) Bits256
{
  uint64_t words[4];
};

// EMITS: ld.global.L1::evict_first.v4.b64 {result[0..3]}, [global(address)];
TEST_PROBE Bits256 probe(const Bits256* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_evict_first(ptx::space_global, address)), Bits256);
  return ptx::ld_L1_evict_first(ptx::space_global, address);
}

#ifndef __CUDACC_DEBUG__
// EMITS: ld.global.L1::evict_first.v4.b64 {result[0..3]}, [global(address)];
// READS: data
TEST_PROBE Bits256 sees_earlier_write(const Bits256* address, uint32_t* data)
{
  *data = 1;
  const auto result = ptx::ld_L1_evict_first(ptx::space_global, address);
  *data = 2;
  return result;
}

// This only has to assemble.
TEST_PROBE void twice(const Bits256* address, bool first, bool second, Bits256* out)
{
  if (first)
  {
    out[0] = ptx::ld_L1_evict_first(ptx::space_global, address);
  }
  if (second)
  {
    out[1] = ptx::ld_L1_evict_first(ptx::space_global, address);
  }
}
#endif
