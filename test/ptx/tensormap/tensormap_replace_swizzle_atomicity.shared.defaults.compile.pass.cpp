// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.instruction] [ptx.unlisted] tensormap_replace_swizzle_atomicity(space_shared, void*) has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.6
// TARGETS: sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tensormap.replace.tile.swizzle_atomicity.shared::cta.b1024.b32 [shared(map)], 0;
TEST_PROBE void probe(void* map)
{
  ptx::tensormap_replace_swizzle_atomicity(ptx::space_shared, map);
}

// EMITS: tensormap.replace.tile.swizzle_atomicity.shared::cta.b1024.b32 [shared(map)], 0;
TEST_PROBE void braces(void* map)
{
  ptx::tensormap_replace_swizzle_atomicity(ptx::space_shared, map, {});
}
