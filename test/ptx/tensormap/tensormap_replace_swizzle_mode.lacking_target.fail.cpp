// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.targets] tensormap_replace_swizzle_mode does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: not sm_90a sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* map)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tensormap_replace_swizzle_mode_}} {{rejected call to tensormap_replace_swizzle_mode}} {{if cccl-3.4: target lacks tensormap}}
  ptx::tensormap_replace_swizzle_mode(ptx::space_global, map, ptx::n32_t<0>{});
  // expected-error@+1 {{unresolved function __cuda_ptx_tensormap_replace_swizzle_mode_}} {{rejected call to tensormap_replace_swizzle_mode}} {{if cccl-3.4: target lacks tensormap}}
  ptx::tensormap_replace_swizzle_mode(ptx::space_shared, map, ptx::n32_t<0>{});
}
