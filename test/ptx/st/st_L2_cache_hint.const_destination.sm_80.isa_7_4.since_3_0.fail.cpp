// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.arguments] st_L2_cache_hint rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint8_t* address, uint8_t value, uint64_t policy)
{
  // expected-error@+1 {{rejected call to st_L2_cache_hint}}
  ptx::st_L2_cache_hint(ptx::space_global, address, value, policy);
}

TEST_PROBE void probe_2(const uint16_t* address, uint16_t value, uint64_t policy)
{
  // expected-error@+1 {{rejected call to st_L2_cache_hint}}
  ptx::st_L2_cache_hint(ptx::space_global, address, value, policy);
}

TEST_PROBE void probe_3(const uint32_t* address, uint32_t value, uint64_t policy)
{
  // expected-error@+1 {{rejected call to st_L2_cache_hint}}
  ptx::st_L2_cache_hint(ptx::space_global, address, value, policy);
}

TEST_PROBE void probe_4(const uint64_t* address, uint64_t value, uint64_t policy)
{
  // expected-error@+1 {{rejected call to st_L2_cache_hint}}
  ptx::st_L2_cache_hint(ptx::space_global, address, value, policy);
}
