// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.arguments] st_L1_evict_normal rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint8_t* address, uint8_t value)
{
  // expected-error@+1 {{rejected call to st_L1_evict_normal}}
  ptx::st_L1_evict_normal(ptx::space_global, address, value);
}

TEST_PROBE void probe_2(const uint16_t* address, uint16_t value)
{
  // expected-error@+1 {{rejected call to st_L1_evict_normal}}
  ptx::st_L1_evict_normal(ptx::space_global, address, value);
}

TEST_PROBE void probe_3(const uint32_t* address, uint32_t value)
{
  // expected-error@+1 {{rejected call to st_L1_evict_normal}}
  ptx::st_L1_evict_normal(ptx::space_global, address, value);
}

TEST_PROBE void probe_4(const uint64_t* address, uint64_t value)
{
  // expected-error@+1 {{rejected call to st_L1_evict_normal}}
  ptx::st_L1_evict_normal(ptx::space_global, address, value);
}
