// Generated from the tcgen05_st catalogue entry; do not edit.
// [ptx.tcgen05_st] [ptx.types] tcgen05_st_32x32b(uint32_t, const Halves[8]) is tcgen05.st.sync.aligned.32x32b.x8.b32.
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

// EMITS: tcgen05.st.sync.aligned.32x32b.x8.b32 [taddr], {values[0..7]};
TEST_PROBE void probe(uint32_t taddr, const Halves (&values)[8])
{
  ptx::tcgen05_st_32x32b(taddr, values);
}
