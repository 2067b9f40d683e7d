// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.instruction] [ptx.effects] tensormap_replace_swizzle_mode(space_shared, void*, n32_t) is tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32 [shared(map)], 0;
TEST_PROBE void probe(void* map)
{
  ASSERT_SAME_TYPE(decltype(ptx::tensormap_replace_swizzle_mode(ptx::space_shared, map, ptx::n32_t<0>{})), void);
  ptx::tensormap_replace_swizzle_mode(ptx::space_shared, map, ptx::n32_t<0>{});
}

// EMITS: tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32 [shared(map)], 3;
TEST_PROBE void probe_2(void* map)
{
  ptx::tensormap_replace_swizzle_mode(ptx::space_shared, map, ptx::n32_t<3>{});
}

// VARIES:
// EMITS: tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32 [shared(map)], 1;
// EMITS: tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32 [shared(map)], 2;
TEST_PROBE void immediates(void* map)
{
  ptx::tensormap_replace_swizzle_mode(ptx::space_shared, map, ptx::n32_t<1>{});
  ptx::tensormap_replace_swizzle_mode(ptx::space_shared, map, ptx::n32_t<2>{});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32 [shared(map)], 0;
// ORDERS: data
TEST_PROBE void repeated(void* map, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::tensormap_replace_swizzle_mode(ptx::space_shared, map, ptx::n32_t<0>{});
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tensormap_replace_swizzle_mode(ptx::space_shared, map, ptx::n32_t<0>{});
  }
  *data += 1;
}
#endif
