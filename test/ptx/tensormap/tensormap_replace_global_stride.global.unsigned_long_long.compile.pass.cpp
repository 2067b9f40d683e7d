// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.types] tensormap_replace_global_stride(space_global, void*, n32_t, unsigned long long) is tensormap.replace.tile.global_stride.global.b1024.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tensormap.replace.tile.global_stride.global.b1024.b64 [global(map)], 0, value;
TEST_PROBE void probe(void* map, unsigned long long value)
{
  ptx::tensormap_replace_global_stride(ptx::space_global, map, ptx::n32_t<0>{}, value);
}
