// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.instruction] [ptx.unlisted] tcgen05_mma(kind_tf32, cta_group_2, uint32_t, uint64_t, uint64_t, uint32_t, const uint32_t[8], bool, {}) has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.6
// TARGETS: sm_100f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.mma.cta_group::2.kind::tf32 [d_tmem], a_desc, b_desc, idesc, {disabled[0..7]}, accumulate, 0;
TEST_PROBE void braces(uint32_t d_tmem, uint64_t a_desc, uint64_t b_desc, uint32_t idesc, const uint32_t (&disabled)[8],
                       bool accumulate)
{
  ptx::tcgen05_mma(ptx::kind_tf32, ptx::cta_group_2, d_tmem, a_desc, b_desc, idesc, disabled, accumulate, {});
}
