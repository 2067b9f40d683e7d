// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.arguments] tensormap_replace_global_address rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* map, uint64_t value)
{
  // expected-error@+1 {{rejected call to tensormap_replace_global_address}}
  ptx::tensormap_replace_global_address(ptx::space_cluster, map, value);
}

TEST_PROBE void probe_2(void* map, uint32_t value)
{
  // expected-error@+1 {{rejected call to tensormap_replace_global_address}}
  ptx::tensormap_replace_global_address(ptx::space_global, map, value);
  // expected-error@+1 {{rejected call to tensormap_replace_global_address}}
  ptx::tensormap_replace_global_address(ptx::space_shared, map, value);
}
