// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.instruction] [ptx.unlisted] tcgen05_mma_tmem_a(kind_tf32, cta_group_2, uint32_t, uint32_t, uint64_t, uint32_t, bool, {}) has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.6
// TARGETS: sm_100f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.mma.cta_group::2.kind::tf32 [d_tmem], [a_tmem], b_desc, idesc, accumulate, 0;
TEST_PROBE void braces(uint32_t d_tmem, uint32_t a_tmem, uint64_t b_desc, uint32_t idesc, bool accumulate)
{
  ptx::tcgen05_mma_tmem_a(ptx::kind_tf32, ptx::cta_group_2, d_tmem, a_tmem, b_desc, idesc, accumulate, {});
}
