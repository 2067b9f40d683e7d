// Generated from the getctarank catalogue entry; do not edit.
// [ptx.getctarank] [ptx.targets] getctarank does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE uint32_t probe(const void* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_getctarank_}} {{rejected call to getctarank}} {{if cccl-3.4: target lacks getctarank}}
  return ptx::getctarank(ptx::space_cluster, address);
}
