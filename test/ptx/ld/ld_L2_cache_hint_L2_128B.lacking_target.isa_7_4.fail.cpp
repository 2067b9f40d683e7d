// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.targets] ld_L2_cache_hint_L2_128B does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: not sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE uint8_t probe(const uint8_t* address, uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_ld_L2_cache_hint_L2_128B_}} {{rejected call to ld_L2_cache_hint_L2_128B}} {{if cccl-3.4: target lacks ld}}
  return ptx::ld_L2_cache_hint_L2_128B(ptx::space_global, address, policy);
}

TEST_PROBE uint16_t probe_2(const uint16_t* address, uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_ld_L2_cache_hint_L2_128B_}} {{rejected call to ld_L2_cache_hint_L2_128B}} {{if cccl-3.4: target lacks ld}}
  return ptx::ld_L2_cache_hint_L2_128B(ptx::space_global, address, policy);
}

TEST_PROBE uint32_t probe_3(const uint32_t* address, uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_ld_L2_cache_hint_L2_128B_}} {{rejected call to ld_L2_cache_hint_L2_128B}} {{if cccl-3.4: target lacks ld}}
  return ptx::ld_L2_cache_hint_L2_128B(ptx::space_global, address, policy);
}

TEST_PROBE uint64_t probe_4(const uint64_t* address, uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_ld_L2_cache_hint_L2_128B_}} {{rejected call to ld_L2_cache_hint_L2_128B}} {{if cccl-3.4: target lacks ld}}
  return ptx::ld_L2_cache_hint_L2_128B(ptx::space_global, address, policy);
}
