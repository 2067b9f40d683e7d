// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.instruction] [ptx.unlisted] tensormap_replace_interleave_layout(space_shared, void*) has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tensormap.replace.tile.interleave_layout.shared::cta.b1024.b32 [shared(map)], 0;
TEST_PROBE void probe(void* map)
{
  ptx::tensormap_replace_interleave_layout(ptx::space_shared, map);
}

// EMITS: tensormap.replace.tile.interleave_layout.shared::cta.b1024.b32 [shared(map)], 0;
TEST_PROBE void braces(void* map)
{
  ptx::tensormap_replace_interleave_layout(ptx::space_shared, map, {});
}
