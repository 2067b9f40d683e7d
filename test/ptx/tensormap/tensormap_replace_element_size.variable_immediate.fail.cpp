// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.arguments] tensormap_replace_element_size rejects a variable where the instruction needs a constant.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* map, int32_t dimension, uint32_t value)
{
  // expected-error@+1 {{rejected call to tensormap_replace_element_size}}
  ptx::tensormap_replace_element_size(ptx::space_global, map, dimension, value);
  // expected-error@+1 {{rejected call to tensormap_replace_element_size}}
  ptx::tensormap_replace_element_size(ptx::space_shared, map, dimension, value);
}
