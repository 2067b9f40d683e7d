// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.arguments] st_L1_evict_last_L2_cache_hint rejects a type whose size no form has.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes3
{
  unsigned char bytes[3];
};

struct Bytes48
{
  unsigned char bytes[48];
};

TEST_PROBE void probe(Bytes3* address, Bytes3 value, uint64_t policy)
{
  // expected-error@+1 {{rejected call to st_L1_evict_last_L2_cache_hint}}
  ptx::st_L1_evict_last_L2_cache_hint(ptx::space_global, address, value, policy);
}

TEST_PROBE void probe_2(Bytes48* address, Bytes48 value, uint64_t policy)
{
  // expected-error@+1 {{rejected call to st_L1_evict_last_L2_cache_hint}}
  ptx::st_L1_evict_last_L2_cache_hint(ptx::space_global, address, value, policy);
}
