// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.types] tensormap_replace_global_dim(space_shared, void*, n32_t, Bytes) is tensormap.replace.tile.global_dim.shared::cta.b1024.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: tensormap.replace.tile.global_dim.shared::cta.b1024.b32 [shared(map)], 0, value;
// UNALIGNED: value
TEST_PROBE void probe(void* map, const Bytes& value)
{
  ptx::tensormap_replace_global_dim(ptx::space_shared, map, ptx::n32_t<0>{}, value);
}
