// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.arguments] tensormap_replace_box_dim rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, uint32_t value)
{
  // expected-error@+1 {{rejected call to tensormap_replace_box_dim}}
  ptx::tensormap_replace_box_dim(ptx::space_global, map, ptx::n32_t<0>{}, value);
  // expected-error@+1 {{rejected call to tensormap_replace_box_dim}}
  ptx::tensormap_replace_box_dim(ptx::space_shared, map, ptx::n32_t<0>{}, value);
}
