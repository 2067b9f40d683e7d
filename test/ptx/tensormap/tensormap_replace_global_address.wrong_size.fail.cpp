// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.arguments] tensormap_replace_global_address rejects a type whose size no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f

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

TEST_PROBE void probe(void* map, Bytes3 value)
{
  // expected-error@+1 {{rejected call to tensormap_replace_global_address}}
  ptx::tensormap_replace_global_address(ptx::space_global, map, value);
  // expected-error@+1 {{rejected call to tensormap_replace_global_address}}
  ptx::tensormap_replace_global_address(ptx::space_shared, map, value);
}

TEST_PROBE void probe_2(void* map, Bytes48 value)
{
  // expected-error@+1 {{rejected call to tensormap_replace_global_address}}
  ptx::tensormap_replace_global_address(ptx::space_global, map, value);
  // expected-error@+1 {{rejected call to tensormap_replace_global_address}}
  ptx::tensormap_replace_global_address(ptx::space_shared, map, value);
}
