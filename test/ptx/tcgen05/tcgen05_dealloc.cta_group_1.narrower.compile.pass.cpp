// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.types] tcgen05_dealloc(cta_group_1, int16_t, int16_t) is tcgen05.dealloc.cta_group::1.sync.aligned.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.dealloc.cta_group::1.sync.aligned.b32 taddr, columns;
TEST_PROBE void probe(int16_t taddr, int16_t columns)
{
  ptx::tcgen05_dealloc(ptx::cta_group_1, taddr, columns);
}
