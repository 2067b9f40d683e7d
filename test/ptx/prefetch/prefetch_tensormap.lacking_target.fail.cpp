// Generated from the prefetch catalogue entry; do not edit.
// [ptx.prefetch] [ptx.targets] [ptx.unlisted] prefetch_tensormap does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-8.0
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_prefetch_tensormap_}} {{rejected call to prefetch_tensormap}} {{if cccl-3.4: target lacks prefetch}}
  ptx::prefetch_tensormap(map);
}
