// Generated from the getctarank catalogue entry; do not edit.
// [ptx.getctarank] [ptx.instruction] getctarank(space_cluster, const void*) is getctarank.shared::cluster.u32.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: getctarank.shared::cluster.u32 result, shared(address);
TEST_PROBE uint32_t probe(const void* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::getctarank(ptx::space_cluster, address)), uint32_t);
  return ptx::getctarank(ptx::space_cluster, address);
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(const void* address, bool first, bool second, uint32_t* out)
{
  if (first)
  {
    out[0] = ptx::getctarank(ptx::space_cluster, address);
  }
  if (second)
  {
    out[1] = ptx::getctarank(ptx::space_cluster, address);
  }
}
#endif
