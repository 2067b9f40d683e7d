// Generated from the tcgen05_st catalogue entry; do not edit.
// [ptx.tcgen05_st] [ptx.instruction] [ptx.unlisted] tcgen05_st_16x32bx2_unpack_16b(uint32_t, {}, const uint32_t[32]) has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.st.sync.aligned.16x32bx2.x32.unpack::16b.b32 [taddr], 0, {values[0..31]};
TEST_PROBE void braces(uint32_t taddr, const uint32_t (&values)[32])
{
  ptx::tcgen05_st_16x32bx2_unpack_16b(taddr, {}, values);
}
