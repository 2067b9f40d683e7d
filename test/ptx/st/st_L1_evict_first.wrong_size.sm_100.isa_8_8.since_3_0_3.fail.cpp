// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.arguments] st_L1_evict_first rejects a type whose size no form has.
// REQUIRES: cccl-3.0.3, ptx-isa-8.8
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes5
{
  unsigned char bytes[5];
};

struct Bytes49
{
  unsigned char bytes[49];
};

TEST_PROBE void probe(Bytes5* address, Bytes5 value)
{
  // expected-error@+1 {{rejected call to st_L1_evict_first}}
  ptx::st_L1_evict_first(ptx::space_global, address, value);
}

TEST_PROBE void probe_2(Bytes49* address, Bytes49 value)
{
  // expected-error@+1 {{rejected call to st_L1_evict_first}}
  ptx::st_L1_evict_first(ptx::space_global, address, value);
}
