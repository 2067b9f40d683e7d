// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.types] tcgen05_cp_128x256b(cta_group_1, int16_t, int16_t) is tcgen05.cp.cta_group::1.128x256b.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.cp.cta_group::1.128x256b [taddr], descriptor;
TEST_PROBE void probe(int16_t taddr, int16_t descriptor)
{
  ptx::tcgen05_cp_128x256b(ptx::cta_group_1, taddr, descriptor);
}
