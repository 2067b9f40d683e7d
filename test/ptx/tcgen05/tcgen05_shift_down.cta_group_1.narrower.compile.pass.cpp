// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.types] tcgen05_shift_down(cta_group_1, int16_t) is tcgen05.shift.cta_group::1.down.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100a sm_101a sm_103a sm_107a sm_110a

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.shift.cta_group::1.down [taddr];
TEST_PROBE void probe(int16_t taddr)
{
  ptx::tcgen05_shift_down(ptx::cta_group_1, taddr);
}
