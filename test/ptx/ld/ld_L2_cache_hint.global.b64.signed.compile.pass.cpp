// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_L2_cache_hint(space_global, const int64_t*, uint64_t) is ld.global.L2::cache_hint.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.L2::cache_hint.b64 result, [global(address)], policy;
TEST_PROBE int64_t probe(const int64_t* address, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L2_cache_hint(ptx::space_global, address, policy)), int64_t);
  return ptx::ld_L2_cache_hint(ptx::space_global, address, policy);
}
