// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.arguments] tensormap_replace_box_dim rejects a type whose size no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f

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

TEST_PROBE void probe(void* map, Bytes5 value)
{
  // expected-error@+1 {{rejected call to tensormap_replace_box_dim}}
  ptx::tensormap_replace_box_dim(ptx::space_global, map, ptx::n32_t<0>{}, value);
  // expected-error@+1 {{rejected call to tensormap_replace_box_dim}}
  ptx::tensormap_replace_box_dim(ptx::space_shared, map, ptx::n32_t<0>{}, value);
}

TEST_PROBE void probe_2(void* map, Bytes49 value)
{
  // expected-error@+1 {{rejected call to tensormap_replace_box_dim}}
  ptx::tensormap_replace_box_dim(ptx::space_global, map, ptx::n32_t<0>{}, value);
  // expected-error@+1 {{rejected call to tensormap_replace_box_dim}}
  ptx::tensormap_replace_box_dim(ptx::space_shared, map, ptx::n32_t<0>{}, value);
}
