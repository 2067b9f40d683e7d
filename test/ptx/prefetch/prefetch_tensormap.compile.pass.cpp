// Generated from the prefetch catalogue entry; do not edit.
// [ptx.prefetch] [ptx.instruction] [ptx.effects] [ptx.unlisted] prefetch_tensormap(const void*) is prefetch.tensormap.
// REQUIRES: cccl-3.4.3, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: prefetch.tensormap [generic(map)];
TEST_PROBE void probe(const void* map)
{
  ASSERT_SAME_TYPE(decltype(ptx::prefetch_tensormap(map)), void);
  ptx::prefetch_tensormap(map);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: prefetch.tensormap [generic(map)];
TEST_PROBE void repeated(const void* map, uint32_t trips)
{
  ptx::prefetch_tensormap(map);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::prefetch_tensormap(map);
  }
}
#endif
