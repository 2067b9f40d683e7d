// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.instruction] [ptx.effects] tensormap_replace_rank(space_global, void*, uint32_t) is tensormap.replace.tile.rank.global.b1024.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tensormap.replace.tile.rank.global.b1024.b32 [global(map)], value;
TEST_PROBE void probe(void* map, uint32_t value)
{
  ASSERT_SAME_TYPE(decltype(ptx::tensormap_replace_rank(ptx::space_global, map, value)), void);
  ptx::tensormap_replace_rank(ptx::space_global, map, value);
}

// VARIES:
// EMITS: tensormap.replace.tile.rank.global.b1024.b32 [global(map)], 1;
// EMITS: tensormap.replace.tile.rank.global.b1024.b32 [global(map)], 4;
TEST_PROBE void constants(void* map)
{
  ptx::tensormap_replace_rank(ptx::space_global, map, uint32_t{1});
  ptx::tensormap_replace_rank(ptx::space_global, map, uint32_t{4});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tensormap.replace.tile.rank.global.b1024.b32 [global(map)], value;
// ORDERS: data
TEST_PROBE void repeated(void* map, uint32_t value, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::tensormap_replace_rank(ptx::space_global, map, value);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tensormap_replace_rank(ptx::space_global, map, value);
  }
  *data += 1;
}
#endif
