// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.targets] tensormap_replace_element_stride does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: not sm_90a sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* map, uint32_t value)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tensormap_replace_element_stride_}} {{rejected call to tensormap_replace_element_stride}} {{if cccl-3.4: target lacks tensormap}}
  ptx::tensormap_replace_element_stride(ptx::space_global, map, ptx::n32_t<0>{}, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_tensormap_replace_element_stride_}} {{rejected call to tensormap_replace_element_stride}} {{if cccl-3.4: target lacks tensormap}}
  ptx::tensormap_replace_element_stride(ptx::space_shared, map, ptx::n32_t<0>{}, value);
}
