// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_L1_no_allocate_L2_cache_hint(space_global, const unsigned long long*, uint64_t) is ld.global.L1::no_allocate.L2::cache_hint.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.L1::no_allocate.L2::cache_hint.b64 result, [global(address)], policy;
TEST_PROBE unsigned long long probe(const unsigned long long* address, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_no_allocate_L2_cache_hint(ptx::space_global, address, policy)),
                   unsigned long long);
  return ptx::ld_L1_no_allocate_L2_cache_hint(ptx::space_global, address, policy);
}
