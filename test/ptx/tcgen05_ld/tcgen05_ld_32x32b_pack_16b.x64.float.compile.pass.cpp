// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.types] tcgen05_ld_32x32b_pack_16b(float[64], uint32_t) is tcgen05.ld.sync.aligned.32x32b.x64.pack::16b.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.ld.sync.aligned.32x32b.x64.pack::16b.b32 {values[0..63]}, [taddr];
TEST_PROBE void probe(float (&values)[64], uint32_t taddr)
{
  ptx::tcgen05_ld_32x32b_pack_16b(values, taddr);
}
