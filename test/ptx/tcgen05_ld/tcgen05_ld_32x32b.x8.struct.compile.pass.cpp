// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.types] tcgen05_ld_32x32b(Halves[8], uint32_t) is tcgen05.ld.sync.aligned.32x32b.x8.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS: tcgen05.ld.sync.aligned.32x32b.x8.b32 {values[0..7]}, [taddr];
TEST_PROBE void probe(Halves (&values)[8], uint32_t taddr)
{
  ptx::tcgen05_ld_32x32b(values, taddr);
}
