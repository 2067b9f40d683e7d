// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.types] tcgen05_ld_16x64b(uint32_t[1], int16_t) is tcgen05.ld.sync.aligned.16x64b.x1.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.ld.sync.aligned.16x64b.x1.b32 {values[0]}, [taddr];
TEST_PROBE void probe(uint32_t (&values)[1], int16_t taddr)
{
  ptx::tcgen05_ld_16x64b(values, taddr);
}
