// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.types] tcgen05_ld_16x32bx2_pack_16b(Halves[1], uint32_t, n32_t) is tcgen05.ld.sync.aligned.16x32bx2.x1.pack::16b.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS: tcgen05.ld.sync.aligned.16x32bx2.x1.pack::16b.b32 {values[0]}, [taddr], 48;
TEST_PROBE void probe(Halves (&values)[1], uint32_t taddr)
{
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}
