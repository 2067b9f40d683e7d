// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.instruction] [ptx.effects] tensormap_replace_element_size(space_shared, void*, n32_t, uint32_t) is tensormap.replace.tile.element_stride.shared::cta.b1024.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tensormap.replace.tile.element_stride.shared::cta.b1024.b32 [shared(map)], 0, value;
TEST_PROBE void probe(void* map, uint32_t value)
{
  ASSERT_SAME_TYPE(decltype(ptx::tensormap_replace_element_size(ptx::space_shared, map, ptx::n32_t<0>{}, value)), void);
  ptx::tensormap_replace_element_size(ptx::space_shared, map, ptx::n32_t<0>{}, value);
}

// EMITS: tensormap.replace.tile.element_stride.shared::cta.b1024.b32 [shared(map)], 3, value;
TEST_PROBE void probe_2(void* map, uint32_t value)
{
  ptx::tensormap_replace_element_size(ptx::space_shared, map, ptx::n32_t<3>{}, value);
}

// VARIES:
// EMITS: tensormap.replace.tile.element_stride.shared::cta.b1024.b32 [shared(map)], 4, value;
// EMITS: tensormap.replace.tile.element_stride.shared::cta.b1024.b32 [shared(map)], 1, value;
// EMITS: tensormap.replace.tile.element_stride.shared::cta.b1024.b32 [shared(map)], 2, value;
TEST_PROBE void immediates(void* map, uint32_t value)
{
  ptx::tensormap_replace_element_size(ptx::space_shared, map, ptx::n32_t<4>{}, value);
  ptx::tensormap_replace_element_size(ptx::space_shared, map, ptx::n32_t<1>{}, value);
  ptx::tensormap_replace_element_size(ptx::space_shared, map, ptx::n32_t<2>{}, value);
}

// VARIES:
// EMITS: tensormap.replace.tile.element_stride.shared::cta.b1024.b32 [shared(map)], 0, 1;
// EMITS: tensormap.replace.tile.element_stride.shared::cta.b1024.b32 [shared(map)], 0, 4;
TEST_PROBE void constants(void* map)
{
  ptx::tensormap_replace_element_size(ptx::space_shared, map, ptx::n32_t<0>{}, uint32_t{1});
  ptx::tensormap_replace_element_size(ptx::space_shared, map, ptx::n32_t<0>{}, uint32_t{4});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tensormap.replace.tile.element_stride.shared::cta.b1024.b32 [shared(map)], 0, value;
// ORDERS: data
TEST_PROBE void repeated(void* map, uint32_t value, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::tensormap_replace_element_size(ptx::space_shared, map, ptx::n32_t<0>{}, value);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tensormap_replace_element_size(ptx::space_shared, map, ptx::n32_t<0>{}, value);
  }
  *data += 1;
}
#endif
