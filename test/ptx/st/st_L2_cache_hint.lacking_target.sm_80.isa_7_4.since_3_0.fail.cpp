// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.targets] st_L2_cache_hint does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: not sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint8_t* address, uint8_t value, uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_st_L2_cache_hint_}} {{rejected call to st_L2_cache_hint}} {{if cccl-3.4: target lacks st}}
  ptx::st_L2_cache_hint(ptx::space_global, address, value, policy);
}

TEST_PROBE void probe_2(uint16_t* address, uint16_t value, uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_st_L2_cache_hint_}} {{rejected call to st_L2_cache_hint}} {{if cccl-3.4: target lacks st}}
  ptx::st_L2_cache_hint(ptx::space_global, address, value, policy);
}

TEST_PROBE void probe_3(uint32_t* address, uint32_t value, uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_st_L2_cache_hint_}} {{rejected call to st_L2_cache_hint}} {{if cccl-3.4: target lacks st}}
  ptx::st_L2_cache_hint(ptx::space_global, address, value, policy);
}

TEST_PROBE void probe_4(uint64_t* address, uint64_t value, uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_st_L2_cache_hint_}} {{rejected call to st_L2_cache_hint}} {{if cccl-3.4: target lacks st}}
  ptx::st_L2_cache_hint(ptx::space_global, address, value, policy);
}
