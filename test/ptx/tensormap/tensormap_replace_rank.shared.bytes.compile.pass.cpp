// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.types] tensormap_replace_rank(space_shared, void*, Bytes) is tensormap.replace.tile.rank.shared::cta.b1024.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: tensormap.replace.tile.rank.shared::cta.b1024.b32 [shared(map)], value;
// UNALIGNED: value
TEST_PROBE void probe(void* map, const Bytes& value)
{
  ptx::tensormap_replace_rank(ptx::space_shared, map, value);
}
