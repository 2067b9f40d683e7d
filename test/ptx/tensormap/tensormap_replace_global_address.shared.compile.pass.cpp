// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.instruction] [ptx.effects] tensormap_replace_global_address(space_shared, void*, uint64_t) is tensormap.replace.tile.global_address.shared::cta.b1024.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tensormap.replace.tile.global_address.shared::cta.b1024.b64 [shared(map)], value;
TEST_PROBE void probe(void* map, uint64_t value)
{
  ASSERT_SAME_TYPE(decltype(ptx::tensormap_replace_global_address(ptx::space_shared, map, value)), void);
  ptx::tensormap_replace_global_address(ptx::space_shared, map, value);
}

// VARIES:
// EMITS: tensormap.replace.tile.global_address.shared::cta.b1024.b64 [shared(map)], 16;
// EMITS: tensormap.replace.tile.global_address.shared::cta.b1024.b64 [shared(map)], 0xfffffffff0;
TEST_PROBE void constants(void* map)
{
  ptx::tensormap_replace_global_address(ptx::space_shared, map, uint64_t{16});
  ptx::tensormap_replace_global_address(ptx::space_shared, map, uint64_t{0xfffffffff0});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tensormap.replace.tile.global_address.shared::cta.b1024.b64 [shared(map)], value;
// ORDERS: data
TEST_PROBE void repeated(void* map, uint64_t value, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::tensormap_replace_global_address(ptx::space_shared, map, value);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tensormap_replace_global_address(ptx::space_shared, map, value);
  }
  *data += 1;
}
#endif
