// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.instruction] [ptx.effects] ld_L1_no_allocate_L2_cache_hint(space_global, const Bits256*, uint64_t) is ld.global.L1::no_allocate.L2::cache_hint.v4.b64.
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

// EMITS: ld.global.L1::no_allocate.L2::cache_hint.v4.b64 {result[0..3]}, [global(address)], policy;
TEST_PROBE Bits256 probe(const Bits256* address, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_no_allocate_L2_cache_hint(ptx::space_global, address, policy)), Bits256);
  return ptx::ld_L1_no_allocate_L2_cache_hint(ptx::space_global, address, policy);
}

// VARIES:
// EMITS: ld.global.L1::no_allocate.L2::cache_hint.v4.b64 {result[0..3]}, [global(address)], 0x12f0000000000000;
TEST_PROBE Bits256 constants(const Bits256* address)
{
  return ptx::ld_L1_no_allocate_L2_cache_hint(ptx::space_global, address, uint64_t{0x12f0000000000000});
}

#ifndef __CUDACC_DEBUG__
// EMITS: ld.global.L1::no_allocate.L2::cache_hint.v4.b64 {result[0..3]}, [global(address)], policy;
// READS: data
TEST_PROBE Bits256 sees_earlier_write(const Bits256* address, uint64_t policy, uint32_t* data)
{
  *data = 1;
  const auto result = ptx::ld_L1_no_allocate_L2_cache_hint(ptx::space_global, address, policy);
  *data = 2;
  return result;
}

// This only has to assemble.
TEST_PROBE void twice(const Bits256* address, uint64_t policy, bool first, bool second, Bits256* out)
{
  if (first)
  {
    out[0] = ptx::ld_L1_no_allocate_L2_cache_hint(ptx::space_global, address, policy);
  }
  if (second)
  {
    out[1] = ptx::ld_L1_no_allocate_L2_cache_hint(ptx::space_global, address, policy);
  }
}
#endif
