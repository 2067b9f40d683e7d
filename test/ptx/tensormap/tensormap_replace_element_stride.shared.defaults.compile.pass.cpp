// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.instruction] [ptx.unlisted] tensormap_replace_element_stride(space_shared, void*, {}, uint32_t) has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tensormap.replace.tile.element_stride.shared::cta.b1024.b32 [shared(map)], 0, value;
TEST_PROBE void braces(void* map, uint32_t value)
{
  ptx::tensormap_replace_element_stride(ptx::space_shared, map, {}, value);
}
