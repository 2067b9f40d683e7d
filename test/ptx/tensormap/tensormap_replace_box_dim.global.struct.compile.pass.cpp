// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.types] tensormap_replace_box_dim(space_global, void*, n32_t, Halves) is tensormap.replace.tile.box_dim.global.b1024.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS: tensormap.replace.tile.box_dim.global.b1024.b32 [global(map)], 0, value;
TEST_PROBE void probe(void* map, Halves value)
{
  ptx::tensormap_replace_box_dim(ptx::space_global, map, ptx::n32_t<0>{}, value);
}
