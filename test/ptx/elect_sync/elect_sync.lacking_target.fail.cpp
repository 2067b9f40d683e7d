// Generated from the elect_sync catalogue entry; do not edit.
// [ptx.elect_sync] [ptx.targets] elect_sync does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.1, ptx-isa-8.0
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE bool probe(uint32_t mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_elect_sync_}} {{rejected call to elect_sync}} {{if cccl-3.4: target lacks elect}}
  return ptx::elect_sync(mask);
}
